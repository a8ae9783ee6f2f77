// Keeps one version of the app whole, in one cache. updates.ts decides when the next
// one takes over.

declare const self: ServiceWorkerGlobalScope & {
  /** Filled in by the build. A file with a hash in its name has no revision. */
  __WB_MANIFEST: { url: string; revision: string | null }[];
};

const FILES = self.__WB_MANIFEST;
const { scope } = self.registration;
/** An origin's caches are shared, so each of ours, from any version, ends in the app's folder. */
const OURS = `-${scope}`;
/** The page names the entry's hash, and that covers every other script's. */
const CACHE = `ochimono-${FILES.map(({ revision }) => revision ?? '').join('')}${OURS}`;

/** The page goes by its folder, because some hosts redirect index.html there. */
const addressOf = (url: string) => new URL(url.replace(/index\.html$/, '') || '.', scope).href;
const ADDRESSES = new Set(FILES.map(({ url }) => addressOf(url)));

/** All or nothing: if a file is missing, the install fails and the last version stays. */
async function install(): Promise<void> {
  const requests = FILES.map(
    ({ url, revision }) =>
      new Request(addressOf(url), { cache: revision ? 'no-cache' : 'default' }),
  );
  await (await caches.open(CACHE)).addAll(requests);
}

async function activate(): Promise<void> {
  await self.clients.claim();
  const names = await caches.keys();
  // A later version may be filling its cache just now. It will tidy up in its turn.
  if (self.registration.installing ?? self.registration.waiting) return;
  for (const name of names) {
    if (name.endsWith(OURS) && name !== CACHE) await caches.delete(name);
  }
}

async function answer(address: string, request: Request): Promise<Response> {
  return (await caches.match(address, { cacheName: CACHE, ignoreVary: true })) ?? fetch(request);
}

self.addEventListener('install', (event) => event.waitUntil(install()));
self.addEventListener('activate', (event) => event.waitUntil(activate()));
self.addEventListener('fetch', (event) => {
  const address = addressOf(event.request.url.replace(/[?#].*/, ''));
  if (event.request.method === 'GET' && ADDRESSES.has(address))
    event.respondWith(answer(address, event.request));
});
self.addEventListener('message', ({ data }) => {
  if ((data as { type?: unknown } | null)?.type === 'SKIP_WAITING') void self.skipWaiting();
});

export {};
