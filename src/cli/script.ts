import { narratorScript, plainText } from "../report/index.js";
import { playerCount, themeOrFile } from "./theme-argument.js";

export function script(options: { theme: string; players: string; seed: string }): void {
  const theme = themeOrFile(options.theme);
  const players = playerCount(theme, options.players);
  const parts = narratorScript(theme, { players, draw: options.seed, secrets: "shown" }).map(({ title, text }) => {
    const heading = plainText(title);
    return `${heading}\n${"=".repeat(heading.length)}\n${plainText(text.replace(/^-# /gm, "    "))}`;
  });
  console.log(parts.join("\n\n"));
}
