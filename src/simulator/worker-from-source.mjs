// A thread does not inherit the TypeScript loader. A build runs worker.js, and has no need of this file.
import { register } from "tsx/esm/api";

register();
await import("./worker.ts");
