import { useEffect, useState } from "react";

type Loading<Value> =
  | { readonly load: () => Promise<Value>; readonly value: Value }
  | { readonly load: () => Promise<Value>; readonly error: unknown };

/**
 * What `load` gives, or undefined until it has. A failure goes to the nearest error boundary.
 * Suspense would hold each reveal back by up to 300 ms, which delays the first key.
 */
export function useLoaded<Value>(
  load: () => Promise<Value>,
): Value | undefined {
  const [loaded, setLoaded] = useState<Loading<Value>>();
  useEffect(() => {
    let isWanted = true;
    load().then(
      (value) => isWanted && setLoaded({ load, value }),
      (error: unknown) => isWanted && setLoaded({ load, error }),
    );
    return (): void => {
      isWanted = false;
    };
  }, [load]);

  if (loaded?.load !== load) return undefined;
  if ("error" in loaded) throw loaded.error;
  return loaded.value;
}
