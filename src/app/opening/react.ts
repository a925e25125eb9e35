import react from "react";
import reactDom from "react-dom";
import client from "react-dom/client";
import jsxRuntime from "react/jsx-runtime";

/** A build writes this into the page, and points the app's imports of React at it. */
Object.assign(globalThis, {
  reactModules: {
    "react/index.js": react,
    "react/jsx-runtime.js": jsxRuntime,
    "react-dom/index.js": reactDom,
    "react-dom/client.js": client,
  },
});

// React's code is compiled as it first runs, and this has it run before the app is here.
function Rehearsal(): react.ReactElement {
  const [count] = react.useState(0);
  react.useLayoutEffect(() => undefined);
  react.useEffect(() => undefined);
  return react.createElement(
    "p",
    { className: "", style: {} },
    [0, 1].map((key) => react.createElement("b", { key }, count)),
  );
}
reactDom.flushSync(() =>
  client
    .createRoot(document.createElement("div"))
    .render(react.createElement(Rehearsal)),
);
