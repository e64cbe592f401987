"use strict";

// Serves one folder of the site from a copy that is made whole or not at all, so that a page and
// its program are always of one version. The build fills in the names, and a hash of the files.
const VERSION = "@VERSION@";
const FILES = "@FILES@".split(" ");

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const folder = worker.registration.scope;
const cacheName = `${folder} ${VERSION}`;

async function copyTheFiles() {
  const cache = await caches.open(cacheName);
  // The folder stands for its index.html, from which some hosts redirect.
  await cache.addAll(["./", ...FILES].map((file) => new Request(file, { cache: "no-cache" })));
  await worker.skipWaiting();
}

async function dropOlderCopies() {
  const older = (await caches.keys()).filter(
    (name) => name.startsWith(`${folder} `) && name !== cacheName,
  );
  await Promise.all(older.map((name) => caches.delete(name)));
}

worker.addEventListener("install", (event) => event.waitUntil(copyTheFiles()));
worker.addEventListener("activate", (event) => event.waitUntil(dropOlderCopies()));
worker.addEventListener("fetch", (event) => {
  const address = event.request.url.split(/[?#]/)[0].replace(/\/index\.html$/, "/");
  if (address === folder || FILES.some((file) => folder + file === address)) {
    const copy = caches.match(address, { cacheName });
    event.respondWith(copy.then((response) => response ?? fetch(event.request)));
  }
});
