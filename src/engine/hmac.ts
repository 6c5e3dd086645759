import { hash } from "node:crypto";

const BLOCK = 64;
const DIGEST = 32;
const USUAL_MESSAGE = 200;

/** The two padded keys of RFC 2104, each with room for what follows it. */
const inner = Buffer.alloc(BLOCK + USUAL_MESSAGE);
const outer = Buffer.alloc(BLOCK + DIGEST);
let paddedKey: string | undefined;

/**
 * HMAC-SHA256 in hex. `createHmac` gives the same, but makes a native object for every call, which takes three times as
 * long and was the largest single cost of a simulated game.
 */
export function hmac(key: string, message: string): string {
  if (key !== paddedKey) pad(key);
  const length = Buffer.byteLength(message);
  const block = length <= USUAL_MESSAGE ? inner : Buffer.concat([inner], BLOCK + length);
  block.write(message, BLOCK);
  outer.write(hash("sha256", block.subarray(0, BLOCK + length), "binary"), BLOCK, "binary");
  return hash("sha256", outer);
}

function pad(key: string): void {
  const bytes = Buffer.byteLength(key) > BLOCK ? hash("sha256", key, "buffer") : Buffer.from(key);
  for (let at = 0; at < BLOCK; at++) {
    inner[at] = (bytes[at] ?? 0) ^ 0x36;
    outer[at] = (bytes[at] ?? 0) ^ 0x5c;
  }
  paddedKey = key;
}
