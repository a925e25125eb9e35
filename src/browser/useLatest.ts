import { useCallback, useEffect, useRef, useState } from "react";

/** The last thing that `load` gave. The one before stays in view while the next is on its way. */
export function useLatest<Value>(
  load: () => Promise<Value>,
): [value: Value | undefined, reload: () => void] {
  const [outcome, setOutcome] = useState<
    { readonly value: Value } | { readonly error: unknown }
  >();
  const requests = useRef(0);
  const reload = useCallback(() => {
    const request = ++requests.current;
    load().then(
      (value) => request === requests.current && setOutcome({ value }),
      (error: unknown) => setOutcome({ error }),
    );
  }, [load]);
  useEffect(reload, [reload]);
  if (outcome !== undefined && "error" in outcome) throw outcome.error;
  return [outcome?.value, reload];
}
