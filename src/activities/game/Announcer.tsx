import {
  createContext,
  use,
  useMemo,
  useState,
  type ReactElement,
  type ReactNode,
} from "react";
import { createPortal } from "react-dom";

interface Outlet {
  readonly region: HTMLElement | null;
  readonly roundKey: string;
}

const OutletContext = createContext<Outlet>({ region: null, roundKey: "" });

interface AnnouncerProps {
  readonly id: string;
  /** With a new one, every line is said afresh. */
  readonly roundKey: string;
  readonly children: ReactNode;
}

/** A game's one live region. It outlasts pauses and rounds, since one that arrives with its text is not read. */
export function Announcer({
  id,
  roundKey,
  children,
}: AnnouncerProps): ReactElement {
  const [region, setRegion] = useState<HTMLElement | null>(null);
  const outlet = useMemo(() => ({ region, roundKey }), [region, roundKey]);
  return (
    <OutletContext value={outlet}>
      {children}
      <div
        ref={setRegion}
        id={id}
        className="visually-hidden"
        aria-live="polite"
        data-testid="said"
      />
    </OutletContext>
  );
}

interface SayProps {
  readonly children: string;
  /** Ends the line, in a language of its own. */
  readonly quoting?: readonly [text: string, lang: string];
  /** When it changes, the same words are said again. */
  readonly occasion?: string | number;
}

/** A line for a screen reader. It is said when it appears or changes, and the other lines are not. */
export function Say({
  children,
  quoting: [quoted, lang] = ["", ""],
  occasion,
}: SayProps): ReactNode {
  const { region, roundKey } = use(OutletContext);
  if (region === null) return null;
  return createPortal(
    <p key={[roundKey, occasion, children, quoted].join()}>
      {children}
      {quoted && <span lang={lang || undefined}> {quoted}</span>}
    </p>,
    region,
  );
}
