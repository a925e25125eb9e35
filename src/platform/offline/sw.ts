import { PrecacheController, PrecacheRoute } from "workbox-precaching";
import { registerRoute } from "workbox-routing";
import {
  CacheFirst,
  NetworkOnly,
  StaleWhileRevalidate,
} from "workbox-strategies";
import { keptLanguages, languageOf } from "./languages";

declare const self: ServiceWorkerGlobalScope;

/** After this long, a network that neither answers nor fails counts as off. */
const PATIENCE = 1500;

const files = self.__WB_MANIFEST;
const addressOf = (file: (typeof files)[number]): string =>
  typeof file === "string" ? file : file.url;
const languages = keptLanguages(files.map(addressOf).filter(languageOf));

/** The files of this release, and those of earlier ones for as long as a tab may need them. */
const release = new PrecacheController();
release.addToCacheList(files.filter((file) => !languageOf(addressOf(file))));
const keptPage = release.createHandlerBoundToURL("index.html");

// Some hosts vary on Origin, which a font's request has and the same file's other requests lack.
const matchOptions = { ignoreVary: true };

function asksFor(path: RegExp): (asked: { url: URL }) => boolean {
  const { scope } = self.registration;
  return ({ url }) =>
    url.href.startsWith(scope) &&
    path.test(url.pathname.slice(new URL(scope).pathname.length));
}

/** A network's own sign-in page is not the app. */
async function newestPage(request: Request): Promise<Response | undefined> {
  const answer = await fetch(request);
  const isApp =
    answer.ok && (await answer.clone().text()).includes("assets/index");
  return isApp || answer.type === "opaqueredirect" ? answer : undefined;
}

/** A link from a newer Keystride needs the newest page, so the network has the first word. */
registerRoute(asksFor(/^(index\.html)?$/), async (asked) => {
  const answer = await Promise.race([
    newestPage(asked.request).catch(() => undefined),
    new Promise<undefined>((giveUp) => setTimeout(giveUp, PATIENCE)),
  ]);
  return answer ?? keptPage(asked);
});

registerRoute(new PrecacheRoute(release));

registerRoute(asksFor(/^assets\/in\./), ({ request, event }) =>
  languages.answer(request, event),
);

const neverKept = new NetworkOnly({ networkTimeoutSeconds: 10 });
const onceUsed = new CacheFirst({ matchOptions });

registerRoute(asksFor(/^assets\//), async (asked) => {
  const { cacheName } = release.strategy;
  return (
    (await caches.match(asked.request, { cacheName, ...matchOptions })) ??
    // Other scripts are of no use without the network, and would pile up with each release.
    (asked.url.pathname.endsWith(".js")
      ? neverKept.handle(asked)
      : onceUsed.handle(asked))
  );
});

registerRoute(
  asksFor(/^layouts\//),
  new StaleWhileRevalidate({ matchOptions }),
);

async function dropEarlierReleases(
  event: ExtendableMessageEvent,
  script: string,
): Promise<void> {
  const tabs = await self.clients.matchAll({ type: "window" });
  const { installing, waiting } = self.registration;
  const isCurrent = release.getCacheKeyForURL(script) !== undefined;
  if (isCurrent && tabs.length === 1 && !installing && !waiting)
    await Promise.all([release.activate(event), languages.dropEarlier()]);
}

self.addEventListener("install", (event) => {
  void release.install(event);
  event.waitUntil(languages.renew());
  void self.skipWaiting();
});

self.addEventListener("activate", (event) => {
  event.waitUntil(self.clients.claim());
});

/** A tab says which release it runs, by the address of one of its scripts. */
self.addEventListener("message", (event) => {
  if (typeof event.data === "string")
    event.waitUntil(dropEarlierReleases(event, event.data));
});
