// Serves one whole edition from a cache, so that the site opens with no network.
// A newer edition is stored beside it, and takes over only once every tab of the site has closed.

const EDITION = "$edition";
const FILES = $files;
const FAMILY = "lore-widgets site " + registration.scope + " ";
const CACHE = FAMILY + EDITION;

async function store() {
  const page = await (await fetch("index.html", { cache: "reload" })).text();
  if (!page.includes(EDITION)) throw new Error("The site is being updated.");
  const cache = await caches.open(CACHE);
  await cache.addAll(FILES);
  await cache.put("index.html", new Response(page, { headers: { "Content-Type": "text/html" } }));
}

async function dropEarlierEditions() {
  for (const name of await caches.keys()) {
    if (name.startsWith(FAMILY) && name !== CACHE) await caches.delete(name);
  }
  await clients.claim();
}

async function answer(request) {
  const address = request.url.split(/[?#]/)[0];
  const file = address === registration.scope ? "index.html" : address;
  const kept = await caches.match(file, { cacheName: CACHE, ignoreVary: true });
  if (kept && request.cache === "reload" && file.includes(EDITION)) return renew(request, kept);
  return kept ?? fetch(request);
}

/** A page asks for this when Python will not start, as a kept file may be damaged. */
async function renew(request, kept) {
  const cache = await caches.open(CACHE);
  return cache.add(request).then(() => cache.match(request), () => kept);
}

addEventListener("install", (event) => event.waitUntil(store()));
addEventListener("activate", (event) => event.waitUntil(dropEarlierEditions()));
addEventListener("fetch", (event) => event.respondWith(answer(event.request)));
