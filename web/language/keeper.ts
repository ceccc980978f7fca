// The part of the service worker that serves the languages which this device has used. The page puts
// each in the cache as it is chosen, and a new build fetches its own files for the same ones.

import files from "virtual:languages";
import { addressesOf, cacheName } from "./languages.ts";

/** The DOM's types, which the rest of the host needs, lack a service worker's events. */
interface WorkerEvent extends Event {
  request: Request;
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
}

const ADDRESSES = new Set(
  Object.values(files)
    .flatMap(addressesOf)
    .map((address) => new URL(address, location.href).href),
);

/** Each language has a folder. */
function folderOf(address: string): string {
  return new URL(".", address).href;
}

async function fetchThoseInUse(): Promise<void> {
  const cache = await caches.open(cacheName());
  const inUse = new Set((await cache.keys()).map(({ url }) => folderOf(url)));
  await cache.addAll([...ADDRESSES].filter((address) => inUse.has(folderOf(address))));
}

async function dropOldFiles(): Promise<void> {
  const cache = await caches.open(cacheName());
  const old = (await cache.keys()).filter(({ url }) => !ADDRESSES.has(url));
  await Promise.all(old.map((request) => cache.delete(request)));
}

function listen(type: string, handle: (event: WorkerEvent) => void): void {
  addEventListener(type, (event) => handle(event as WorkerEvent));
}

listen("install", (event) => event.waitUntil(fetchThoseInUse()));
listen("activate", (event) => event.waitUntil(dropOldFiles()));
listen("fetch", (event) => {
  const { request } = event;
  if (ADDRESSES.has(request.url.replace(/#.*/, ""))) {
    const kept = caches.match(request, { cacheName: cacheName(), ignoreVary: true });
    event.respondWith(kept.then((response) => response ?? fetch(request)));
  }
});
