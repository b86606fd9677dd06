class MissingFile extends Error {}

/**
 * Fetches Pyxel's web runtime ahead of Pyxel's own loader, which shows no progress, and which
 * hangs or prints a stack trace when a file is missing.
 */
class Runtime {
  /** In megabytes, roughly. A server that compresses does not tell a file's true size. */
  static #SIZES = Object.entries({ ".wasm": 9, ".whl": 4, ".zip": 2.5, ".asm.js": 1, ".mjs": 1 });
  static #LONGEST_SILENCE = 45_000;

  /** Pyodide fetches these by itself, so it can begin while they are still on their way. */
  static #LARGE = /\.(wasm|whl|zip)$/;
  /**
   * `pyxel play` without its command line, whose imports take longer than the unpacking.
   * game/export/start.py goes on from here.
   */
  static #PLAY = [
    "import os; os.chdir('/tmp')", // in Pyxel's folder, each import would ask the server first
    "import io, js, zipfile",
    "zipfile.ZipFile(io.BytesIO(js.diceApp.bytes.to_bytes())).extractall()",
    "main = '/tmp/dice-st/main.py'",
    "exec(open(main, encoding='utf-8').read(), {'__name__': '__main__', '__file__': main})",
  ].join("\n");

  /** @type {Map<string, Promise<Blob>>} By address. */
  files = new Map();
  /** @type {Promise<unknown>} All of them have arrived. */
  whole = Promise.resolve();
  #loader;

  /** @param {string} loader The address of pyxel.js. */
  constructor(loader) {
    this.#loader = new URL(loader, location.href).href;
  }

  /** @param {(share: number) => void} report */
  async download(report) {
    const loader = this.#fetch(this.#loader, () => {});
    this.files.set(this.#loader, loader);
    const addresses = this.#namedBy(await (await loader).text());
    const sizes = addresses.map(
      (address) => 1e6 * (Runtime.#SIZES.find(([end]) => address.endsWith(end))?.[1] ?? 0.01),
    );
    const whole = sizes.reduce((sum, size) => sum + size);
    const arrived = sizes.map(() => 0);
    addresses.forEach((address, place) => {
      /** @param {number} bytes */
      const note = (bytes) => {
        arrived[place] = Math.min(bytes, sizes[place]);
        report(arrived.reduce((sum, size) => sum + size) / whole);
      };
      this.files.set(address, this.#fetch(address, note));
    });
    this.whole = Promise.all(this.files.values());
    const small = addresses.filter((address) => !Runtime.#LARGE.test(address));
    await Promise.race([this.whole, Promise.all(small.map((address) => this.files.get(address)))]);
  }

  /** It resolves when the game has been started. */
  async launch() {
    const { files } = this;
    window.diceApp.bytes = fromBase85(window.diceApp.base85);
    const realFetch = window.fetch.bind(window);
    window.fetch = async (address, options) => {
      const file = files.get(new URL(String(address), location.href).href);
      if (!file) return realFetch(address, options);
      // The boot screen tells of a failure, in better words than Pyodide's.
      return new Response(await file.catch(() => new Promise(() => {})));
    };
    await new Promise((resolve, reject) => {
      const script = makeElement("script", "", { src: this.#loader });
      [script.onload, script.onerror] = [resolve, reject];
      document.head.append(script);
    });
    document.querySelector("link[rel=icon]:not(#icon)")?.remove();
    const viewport = /** @type {HTMLMetaElement} */ (document.querySelector("[name=viewport]"));
    const zoomable = viewport.content;
    const launched = window.launchPyxel({ command: "run", script: Runtime.#PLAY });
    viewport.content = zoomable;
    // Pyxel would wait for a tap, for the sake of sound. Ours comes on at the game's first tap.
    const watch = setInterval(() => window.pyxelContext?.resolveInput?.(), 10);
    await launched.finally(() => clearInterval(watch));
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
      note(Infinity);
      return new Blob([content], { type: address.endsWith(".wasm") ? "application/wasm" : type });
    } finally {
      clearTimeout(timer);
    }
  }
}

/** @param {string} text As game/export/site.py writes it. Python would take far longer over it. */
function fromBase85(text) {
  const DIGITS =
    "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz!#$%&()*+-;.=>?@^_`{|}~";
  const values = Array.from({ length: 128 }, (_, code) =>
    DIGITS.indexOf(String.fromCharCode(code)),
  );
  const words = new DataView(new ArrayBuffer((text.length / 5) * 4));
  for (let at = 0, word = 0; at < text.length; at++) {
    word = word * 85 + values[text.charCodeAt(at)];
    if (at % 5 < 4) continue;
    words.setUint32(((at - 4) / 5) * 4, word);
    word = 0;
  }
  return new Uint8Array(words.buffer);
}

// The page keeps a copy of itself and its runtime. worker.js gives that out when the network fails.

const SITE = new URL(".", location.href).href;
const COMPILED = `${SITE}compiled-${document.body.dataset.stamp}`;

/** Browsers have none over plain HTTP, and may refuse it. Then the game needs the network. */
const offlineCopy = (async () => caches.open(`dice-st ${SITE}`))().catch(() => null);

/** @param {string} address One with a version in it never changes, so its copy will do. */
async function keptFile(address) {
  if (!/\d+\.\d+\.\d+/.test(address.replace(SITE, ""))) return undefined;
  return (await offlineCopy)?.match(address).catch(() => undefined);
}

/** @param {Map<string, Promise<Blob>>} runtime Only one that has run is kept, in place of any other. */
async function keepForOffline(runtime) {
  const copy = await offlineCopy;
  if (!copy) return;
  await navigator.serviceWorker.register("dice-st-worker.js");
  for (const [address, file] of runtime) {
    if (!(await keptFile(address))) await copy.put(address, new Response(await file));
  }
  const page = `${SITE}index.html`;
  const response = await fetch(page, { cache: "no-cache" });
  // Made anew, since a browser will not navigate to what was redirected.
  if (response.ok) await copy.put(page, new Response(await response.blob()));
  for (const { url } of await copy.keys()) {
    if (url !== page && url !== COMPILED && !runtime.has(url)) await copy.delete(url);
  }
}

/** What game/export/start.py compiled of this very export, at an earlier visit. */
async function keptCompiled() {
  const kept = (await offlineCopy)?.match(COMPILED).then((found) => found?.arrayBuffer());
  return new Uint8Array((await kept?.catch(() => undefined)) ?? new ArrayBuffer(0));
}

/** @param {{toJs(): Uint8Array<ArrayBuffer>}} bytes Python's, which last only for this call. */
function keepCompiled(bytes) {
  const response = new Response(bytes.toJs());
  offlineCopy.then((copy) => copy?.put(COMPILED, response)).catch(console.warn);
}
