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

/** @type {WeakMap<Element, string>} */
const paintedOn = new WeakMap();

/**
 * @param {HTMLCanvasElement} canvas It is hidden while there is no picture.
 * @param {string} likeness As game/gem/sprite.py gives it.
 */
function setPicture(canvas, likeness) {
  if (paintedOn.get(canvas) === likeness) return;
  paintedOn.set(canvas, likeness);
  const [, across, palette, pixels] = likeness.match(/^([1-9]\d?) (\w+) (\S+)$/) ?? [];
  canvas.hidden = !pixels;
  if (!pixels) return;
  const image = new ImageData(Number(across), Math.ceil(pixels.length / Number(across)));
  const colours = (palette.match(/.{6}/g) ?? []).map((hex) => Number.parseInt(`${hex}ff`, 16));
  const view = new DataView(image.data.buffer);
  for (let place = 0; place < pixels.length; place++) {
    view.setUint32(4 * place, colours[Number.parseInt(pixels[place], 16)] ?? 0);
  }
  [canvas.width, canvas.height] = [image.width, image.height];
  canvas.getContext("2d")?.putImageData(image, 0, 0);
}

const makePicture = () => makeElement("canvas", "st-picture", { "aria-hidden": "true" });
