/* What only a browser that someone has signed in on needs. Sending their records takes every feature's rules. */
import "../features/catalog";

export { SchoolMenu } from "../features/classes/view/frame/SchoolMenu";
export { SignedIn } from "../features/classes/view/frame/SignedIn";
