declare const self: ServiceWorkerGlobalScope;

/* A language's catalog and lessons are kept only by those who use it, and then all together. */

const CACHE = "languages";

export function languageOf(address: string): string | undefined {
  return /assets\/in\.([a-z]{2})\.[^/]+$/.exec(address)?.[1];
}

export interface KeptLanguages {
  /** From the copy, or else the network. The rest of its language follows, and `?whole` waits for that. */
  readonly answer: (
    request: Request,
    event: ExtendableEvent,
  ) => Promise<Response>;
  /** Fetches this release's files of the languages that earlier ones kept. */
  readonly renew: () => Promise<unknown>;
  readonly dropEarlier: () => Promise<unknown>;
}

export function keptLanguages(files: readonly string[]): KeptLanguages {
  const addresses = files.map(
    (file) => new URL(file, self.registration.scope).href,
  );
  const match = (address: Request | string): Promise<Response | undefined> =>
    caches.match(address, {
      cacheName: CACHE,
      ignoreVary: true,
      ignoreSearch: true,
    });

  async function keep(
    languages: readonly (string | undefined)[],
  ): Promise<unknown> {
    const cache = await caches.open(CACHE);
    return Promise.all(
      addresses
        .filter((address) => languages.includes(languageOf(address)))
        .map(async (address) => (await match(address)) ?? cache.add(address)),
    );
  }

  async function kept(): Promise<string[]> {
    return (await (await caches.open(CACHE)).keys()).map(({ url }) => url);
  }

  return {
    async answer(request, event): Promise<Response> {
      const keepRest = (): Promise<unknown> =>
        keep([languageOf(request.url)]).catch(() => undefined);
      const answer = (await match(request)) ?? (await fetch(request));
      if (request.url.endsWith("?whole")) await keepRest();
      else event.waitUntil(keepRest());
      return answer;
    },
    renew: async () => keep((await kept()).map(languageOf)),
    async dropEarlier(): Promise<unknown> {
      const cache = await caches.open(CACHE);
      const earlier = (await kept()).filter(
        (address) => !addresses.includes(address),
      );
      return Promise.all(earlier.map((address) => cache.delete(address)));
    },
  };
}
