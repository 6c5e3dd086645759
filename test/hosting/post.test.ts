import fc from "fast-check";
import { expect, test } from "vitest";
import { button, paginate } from "../../src/hosting/basics/post.js";

test("a long post is split on line ends, with its ping first and its buttons last", () => {
  const lines = Array.from({ length: 300 }, (_, at) => `line number ${at}`);
  const pages = paginate({ text: lines.join("\n"), ping: { players: true }, controls: [button("Go", ["go"])] });
  expect(pages.flatMap(({ text }) => text.split("\n"))).toEqual(lines);
  expect(pages.map(({ ping, controls }) => [Boolean(ping), Boolean(controls)])).toEqual([
    [true, false],
    [false, false],
    [false, true],
  ]);
});

test("no page is too long, loses a character, or ends inside an emoji or an escape", () => {
  const pieces = fc.array(fc.constantFrom("🌙", "\\*", "\\\\", "x"), { minLength: 1500, maxLength: 3000 });
  fc.assert(
    fc.property(pieces, (parts) => {
      const pages = paginate({ text: parts.join("") }).map(({ text }) => text);
      expect(pages.join("")).toBe(parts.join(""));
      for (const page of pages) {
        expect(page.length).toBeLessThanOrEqual(2000);
        expect(page).toMatch(/^(🌙|\\\*|\\\\|x)+$/u);
      }
    }),
    { seed: 1, numRuns: 30 },
  );
});
