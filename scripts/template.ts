import { makeTemplate } from "../src/store/embedded/template.js";

await makeTemplate();
