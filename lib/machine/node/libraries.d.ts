// These packages are Node's own modules, ported. Naming their files keeps Node from loading its built-in ones instead.
declare module "events/events.js" {
  export { EventEmitter as default } from "node:events";
}

declare module "buffer/index.js" {
  export { Buffer } from "node:buffer";
}

declare module "path-browserify" {
  import { posix } from "node:path";
  export default posix;
}
