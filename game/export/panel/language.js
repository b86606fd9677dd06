// All that a page says by itself goes through `tr`, as in game/core/language.py.

/** @type {Record<string, string>} */
let catalogue = {};
/** @type {(() => void)[]} */
const labellers = [];

/**
 * @param {string} sentence Whole, in double quotes, with placeholders such as {name}.
 * @param {Record<string, string | number>} values
 */
function tr(sentence, values = {}) {
  const translated = Object.hasOwn(catalogue, sentence) ? catalogue[sentence] : sentence;
  return translated.replace(/\{(\w+)\}/g, (placeholder, name) => `${values[name] ?? placeholder}`);
}

/** @param {string} sentence One in a constant. Pass it through `tr` when it is shown. */
const mark = (sentence) => sentence;

/** @param {() => void} label It writes words that stay, now and whenever the language changes. */
function inEachLanguage(label) {
  labellers.push(label);
  label();
}

/** @param {string[]} wishes Codes such as "de-CH". The first that the page knows is taken. */
function speak(...wishes) {
  const codes = wishes.map((wish) => wish.toLowerCase().split(/[-_]/)[0]);
  const code = codes.find((each) => each === "en" || Object.hasOwn(CATALOGUES, each)) ?? "en";
  if (code === document.documentElement.lang) return;
  document.documentElement.lang = code;
  catalogue = CATALOGUES[code] ?? {};
  for (const label of labellers) label();
}

speak(new URLSearchParams(location.search).get("lang") ?? "", ...navigator.languages);
