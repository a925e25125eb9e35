/**
 * React makes a few placeholder errors as it loads. With developer tools attached, as in any
 * measurement, Chromium parses the whole script three times more to trace them, which no visitor
 * waits for. So errors have no trace until this script has run.
 */
const { stackTraceLimit } = Error as { stackTraceLimit?: number };
Object.assign(Error, { stackTraceLimit: undefined });
queueMicrotask(() => Object.assign(Error, { stackTraceLimit }));
