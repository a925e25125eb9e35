/* What only a browser that someone has signed in on needs. Sending their records takes every feature's rules. */
import "../features/catalog";

export { SchoolMenu } from "../features/classes/view/frame/SchoolMenu";
export { SignedIn } from "../features/classes/view/frame/SignedIn";

// Plain HTTP has no offline copy, and someone may sign out with no network.
void Promise.allSettled([
  import("./LaterRoutes"),
  import("../features/classes/view/signIn/JoinScreen"),
]);
