import { useEffect } from "react";

/** An element, and where it stood. */
interface Place {
  readonly element: Element;
  readonly parent: Element;
  readonly index: number;
}

function placesAbove(element: Element): Place[] {
  const parent = element.parentElement;
  if (parent === null) return [];
  const index = [...parent.children].indexOf(element);
  return [{ element, parent, index }, ...placesAbove(parent)];
}

/** What now stands where an element stood. If a whole view has gone, that is the page. */
function heirOf({ element, parent, index }: Place): Element | null {
  if (element.querySelector("h1") || !parent.closest("main, dialog"))
    return document.querySelector("main");
  const shown = (one: Element): boolean => one.clientHeight > 1;
  const siblings = [...parent.children];
  return (
    siblings.slice(index).find(shown) ??
    siblings.findLast(shown) ??
    parent.closest("section, dialog, main")
  );
}

function giveFocusTo(heir: Element | null): void {
  if (!(heir instanceof HTMLElement)) return;
  if (heir.tabIndex < 0) heir.tabIndex = -1;
  heir.focus({ preventScroll: true });
}

/** When the focused control leaves the page, as a deleted row does, the focus stays at that place. Browsers drop it. */
export function useKeptFocus(): void {
  useEffect(() => {
    let places: Place[] = [];
    let timer: ReturnType<typeof setTimeout> | undefined;
    function mend(): void {
      const gone = places.findLast(({ element }) => !element.isConnected);
      if (gone && document.activeElement === document.body)
        giveFocusTo(heirOf(gone));
    }
    // A field may be drawn anew as Tab leaves it, when the focus is still on its way to the next.
    const watcher = new MutationObserver(() => {
      clearTimeout(timer);
      timer = setTimeout(mend);
    });
    // Only the ancestors are watched, so a round's keystrokes never wake it.
    function follow(): void {
      watcher.disconnect();
      places = placesAbove(document.activeElement ?? document.body);
      for (const { parent } of places)
        watcher.observe(parent, { childList: true });
    }
    addEventListener("focusin", follow);
    follow();
    return (): void => {
      removeEventListener("focusin", follow);
      clearTimeout(timer);
      watcher.disconnect();
    };
  }, []);
}
