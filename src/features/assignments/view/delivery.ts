import { createContext, type Context, type ReactElement } from "react";

/** Set where work reaches the teacher by itself. It stands in for Hand in, and nobody is asked whose the work is. */
export const Delivery: Context<
  ((isDone: boolean) => ReactElement) | undefined
> = createContext<((isDone: boolean) => ReactElement) | undefined>(undefined);
