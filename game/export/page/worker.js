// The service worker. The network comes first, so a new export is played at the next visit.
// When it fails or is silent, the copy that runtime.js made is given out.

/** @typedef {Event & {request: Request, respondWith(answer: Promise<Response>): void}} Fetching */

{
  const PATIENCE = 3000;
  const site = new URL(".", location.href).href;
  const page = `${site}index.html`;

  /**
   * @param {Request} request
   * @param {string} address
   */
  const answer = async (request, address) => {
    const copy = await caches.match(address, { cacheName: `dice-st ${site}` });
    if (!copy) return fetch(request);
    const fresh = fetch(request, address.startsWith(site) ? { cache: "no-cache" } : {}).then(
      (response) => (response.status < 500 ? response : copy),
      () => copy,
    );
    return Promise.race([fresh, new Promise((resolve) => setTimeout(resolve, PATIENCE, copy))]);
  };

  addEventListener("fetch", (event) => {
    const { request } = /** @type {Fetching} */ (event);
    const plain = request.url.replace(/[?#].*/, "");
    const address = plain === site ? page : plain;
    if (request.method === "GET" && (address === page || /pyxel|pyodide/.test(address))) {
      /** @type {Fetching} */ (event).respondWith(answer(request, address));
    }
  });
}
