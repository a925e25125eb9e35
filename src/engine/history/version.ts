/** Every stored record carries it. A change to a shape needs a new one, and an upgrade in `read`. */
export const FORMAT_VERSION = 1;

/** The profile that a computer has before anyone is added. */
export const DEFAULT_PROFILE = "default";
