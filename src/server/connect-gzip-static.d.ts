declare module "connect-gzip-static" {
  /** The same as `serve-static`, but it sends a file's compressed copy where there is one. */
  export { default } from "serve-static";
}
