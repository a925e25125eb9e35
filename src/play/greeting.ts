import { createContext, type Context, type ReactNode } from "react";

interface Greeting {
  readonly title: string;
  /** It stands under the way back to their lesson. */
  readonly news: ReactNode;
}

/** What the start page says to someone who is signed in. */
export const Greeting: Context<Greeting | undefined> = createContext<
  Greeting | undefined
>(undefined);
