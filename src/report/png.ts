import { createRequire } from "node:module";
import { renderAsync } from "@resvg/resvg-js";
import type { Markup } from "./markup.js";

export const PALETTE = {
  back: "#161a2e",
  line: "#2b3154",
  ink: "#eef0fb",
  soft: "#a6aed0",
  vote: "#8fa6ff",
  hot: "#ffb35c",
};

const fontFiles = ["DejaVuSans.ttf", "DejaVuSans-Bold.ttf"].map((file) =>
  createRequire(import.meta.url).resolve(`dejavu-fonts-ttf/ttf/${file}`),
);

/** Draws off the main thread, with the same fonts on every machine. */
export async function toPng(svg: Markup, zoom: number): Promise<Buffer> {
  const image = await renderAsync(svg.source, {
    fitTo: { mode: "zoom", value: zoom },
    font: { loadSystemFonts: false, fontFiles, defaultFontFamily: "DejaVu Sans" },
  });
  return image.asPng();
}
