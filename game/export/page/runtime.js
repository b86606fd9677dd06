class MissingFile extends Error {}

/**
 * Fetches Pyxel's web runtime ahead of Pyxel's own loader, which shows no progress, and which
 * hangs or prints a stack trace when a file is missing.
 */
class Runtime {
  /** In megabytes, roughly. A server that compresses does not tell a file's true size. */
  static #SIZES = Object.entries({ ".wasm": 9, ".whl": 4, ".zip": 2.5, ".asm.js": 1, ".mjs": 1 });
  static #LONGEST_SILENCE = 45_000;

  /** @type {Map<string, Blob>} By address. */
  files = new Map();
  #loader;

  /** @param {string} loader The address of pyxel.js. */
  constructor(loader) {
    this.#loader = new URL(loader, location.href).href;
  }

  /** @param {(share: number) => void} report */
  async download(report) {
    const source = await (await this.#fetch(this.#loader, () => {})).text();
    const addresses = this.#namedBy(source);
    const sizes = addresses.map(
      (address) => 1e6 * (Runtime.#SIZES.find(([end]) => address.endsWith(end))?.[1] ?? 0.01),
    );
    const whole = sizes.reduce((sum, size) => sum + size);
    const arrived = sizes.map(() => 0);
    const downloads = addresses.map(async (address, place) => {
      /** @param {number} bytes */
      const note = (bytes) => {
        arrived[place] = Math.min(bytes, sizes[place]);
        report(arrived.reduce((sum, size) => sum + size) / whole);
      };
      await this.#fetch(address, note);
      note(Infinity);
    });
    await Promise.all(downloads);
  }

  /** @param {object} app It resolves when the app has been started, which takes a tap. */
  async launch(app) {
    const { files } = this;
    const realFetch = window.fetch.bind(window);
    window.fetch = async (address, options) => {
      const file = files.get(new URL(String(address), location.href).href);
      return file ? new Response(file) : realFetch(address, options);
    };
    await new Promise((resolve, reject) => {
      const script = makeElement("script", "", { src: this.#loader });
      [script.onload, script.onerror] = [resolve, reject];
      document.head.append(script);
    });
    document.querySelector("link[rel=icon]:not(#icon)")?.remove();
    const viewport = /** @type {HTMLMetaElement} */ (document.querySelector("[name=viewport]"));
    const zoomable = viewport.content;
    const launched = window.launchPyxel(app);
    viewport.content = zoomable;
    await launched;
  }

  /** @param {string} source */
  #namedBy(source) {
    const pyodide = new URL(source.match(/PYODIDE_URL = "(.+?)"/)?.[1] ?? "", location.href);
    const asModule = !pyodide.pathname.match(/\/v0\.[\d.]+\//);
    const ofPyodide = ["pyodide.js", `pyodide.asm.${asModule ? "mjs" : "js"}`, "pyodide.asm.wasm"];
    ofPyodide.push("pyodide-lock.json", "python_stdlib.zip");
    const ofPyxel = [...source.matchAll(/(?:WHEEL|LOGO|START|HOOK)_PATH = "(.+?)"/g)];
    return [
      ...ofPyodide.map((name) => new URL(name, pyodide).href),
      ...["pyxel.css", ...ofPyxel.map(([, name]) => name)].map((name) => {
        return new URL(name, this.#loader).href;
      }),
    ];
  }

  /**
   * @param {string} address
   * @param {(bytes: number) => void} note
   */
  async #fetch(address, note) {
    const silence = new AbortController();
    const wait = () => setTimeout(() => silence.abort(), Runtime.#LONGEST_SILENCE);
    let timer = wait();
    try {
      const response =
        (await keptFile(address)) ?? (await fetch(address, { signal: silence.signal }));
      const type = response.headers.get("content-type") ?? "";
      // Some hosts answer for a missing file with a page of their own.
      if (!response.ok || !response.body || type.includes("html")) throw new MissingFile(address);
      let bytes = 0;
      const counter = new TransformStream({
        transform(part, onward) {
          clearTimeout(timer);
          timer = wait();
          bytes += part.length;
          note(bytes);
          onward.enqueue(part);
        },
      });
      const content = await new Response(response.body.pipeThrough(counter)).arrayBuffer();
      const file = new Blob([content], {
        type: address.endsWith(".wasm") ? "application/wasm" : type,
      });
      this.files.set(address, file);
      return file;
    } finally {
      clearTimeout(timer);
    }
  }
}

// The page keeps a copy of itself and its runtime. worker.js gives that out when the network fails.

const SITE = new URL(".", location.href).href;

/** Browsers have none over plain HTTP, and may refuse it. Then the game needs the network. */
const offlineCopy = (async () => caches.open(`dice-st ${SITE}`))().catch(() => null);

/** @param {string} address One with a version in it never changes, so its copy will do. */
async function keptFile(address) {
  if (!/\d+\.\d+\.\d+/.test(address.replace(SITE, ""))) return undefined;
  return (await offlineCopy)?.match(address).catch(() => undefined);
}

/** @param {Map<string, Blob>} runtime Only one that has run is kept, in place of any other. */
async function keepForOffline(runtime) {
  const copy = await offlineCopy;
  if (!copy) return;
  await navigator.serviceWorker.register("dice-st-worker.js");
  for (const [address, file] of runtime) {
    if (!(await keptFile(address))) await copy.put(address, new Response(file));
  }
  const page = `${SITE}index.html`;
  const response = await fetch(page, { cache: "no-cache" });
  // Made anew, since a browser will not navigate to what was redirected.
  if (response.ok) await copy.put(page, new Response(await response.blob()));
  for (const { url } of await copy.keys()) {
    if (url !== page && !runtime.has(url)) await copy.delete(url);
  }
}
