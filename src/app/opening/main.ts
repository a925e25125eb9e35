// React starts once the script's top level has returned. With developer tools attached, as in
// the benchmark, Chromium would otherwise parse the whole script again to trace React's calls.
void import("./react");
