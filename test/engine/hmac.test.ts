import { createHmac } from "node:crypto";
import { expect, it } from "vitest";
import { hmac } from "../../src/engine/hmac.js";

it("is the library's HMAC-SHA256, for keys and messages of any length and script", () => {
  const texts = [0, 1, 31, 32, 33, 63, 64, 65, 100, 101, 199, 200, 201, 500, 2].flatMap((length) =>
    ["a", "é", "🌙"].map((letter) => letter.repeat(length)),
  );
  for (const key of texts) {
    const expected = texts.map((message) => createHmac("sha256", key).update(message).digest("hex"));
    expect(texts.map((message) => hmac(key, message))).toEqual(expected);
  }
});
