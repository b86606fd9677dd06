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
