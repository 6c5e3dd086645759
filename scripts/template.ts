import { makeTemplate } from "../src/store/template.js";

await makeTemplate();
