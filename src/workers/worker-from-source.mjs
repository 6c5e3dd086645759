// A thread does not inherit the TypeScript loader. A build runs the worker itself, and has no need of this file.
import { register } from "tsx/esm/api";

register();
await import(process.argv[2].replace(/\.js$/, ".ts"));
