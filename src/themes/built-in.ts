import { readFileSync } from "node:fs";
import { parse } from "yaml";
import { type Theme, theme } from "./schema/theme.js";

const FOLDER = new URL("../../prisma/themes/", import.meta.url);
const BUILT_IN = ["party", "classic"];

let themes: Theme[] | undefined;

export function builtInThemes(): Theme[] {
  themes ??= BUILT_IN.map((id) => {
    const read = (file: string): { roles: string[] } =>
      parse(readFileSync(new URL(`${id}/${file}.yaml`, FOLDER), "utf8"));
    const head = read("theme");
    return theme.parse({ ...head, story: read("story"), roles: head.roles.map((role) => read(`roles/${role}`)) });
  });
  return themes;
}

/** Reads back a theme that was stored as JSON. Its roles must come in the order that they were stored in. */
export function parseStoredTheme(json: unknown): Theme {
  return theme.parse(json);
}
