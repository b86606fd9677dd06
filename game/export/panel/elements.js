// Making and changing elements. A screen reader notices every write, so none is made in vain.

/** @param {string} id */
const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} className
 * @param {Record<string, string>} attributes
 */
function makeElement(tag, className = "", attributes = {}) {
  const element = document.createElement(tag);
  setAttributes(element, { class: className || null, ...attributes });
  return element;
}

/**
 * @param {Element} element
 * @param {Record<string, unknown>} attributes Null or undefined removes one.
 */
function setAttributes(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value === null || value === undefined) element.removeAttribute(name);
    else if (element.getAttribute(name) !== String(value)) element.setAttribute(name, `${value}`);
  }
}

/**
 * @param {Element} element
 * @param {string} text
 */
function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/**
 * Children that stay are not moved, since moving an element takes the focus from it.
 * @param {Element} parent
 * @param {Element[]} children
 */
function setChildren(parent, children) {
  for (const old of [...parent.children]) if (!children.includes(old)) old.remove();
  children.forEach((child, place) => {
    if (parent.children[place] !== child) parent.insertBefore(child, parent.children[place]);
  });
}

/**
 * Give a parent this many children, keeping those that it has.
 * @param {Element} parent
 * @param {number} count
 * @param {() => Element} make
 */
function countChildren(parent, count, make) {
  const children = Array.from({ length: count }, (_, place) => parent.children[place] ?? make());
  setChildren(parent, children);
  return children;
}
