// Serves the pad from a cache, so it opens at once and with no network.
// The edition changes with the files, which is how a browser notices a new export.

const FAMILY = "lore-widgets pad " + registration.scope + " ";
const CACHE = FAMILY + "$edition";
const FILES = ["index.html", "manifest.webmanifest", "icon-192.png", "icon-512.png"];

async function store() {
  const cache = await caches.open(CACHE);
  for (const file of FILES) {
    const response = await fetch(file, { cache: "reload" });
    if (!response.ok) throw new Error(file + " is missing");
    // Some hosts redirect index.html to its folder, and a page may not come from a redirect.
    await cache.put(file, new Response(response.body, response));
  }
  await skipWaiting();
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
  return (await caches.match(file, { cacheName: CACHE })) ?? fetch(request);
}

addEventListener("install", (event) => event.waitUntil(store()));
addEventListener("activate", (event) => event.waitUntil(dropEarlierEditions()));
addEventListener("fetch", (event) => event.respondWith(answer(event.request)));
