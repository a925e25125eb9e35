import { useEffect, useState } from "react";

/** Whether anyone has pressed a key or clicked yet. */
export function useHasBegun(): boolean {
  const [hasBegun, setHasBegun] = useState(false);
  useEffect(() => {
    for (const type of ["keydown", "click"])
      addEventListener(type, () => setHasBegun(true), { once: true });
  }, []);
  return hasBegun;
}
