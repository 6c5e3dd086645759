import fs from "node:fs";

/** Returns once a file's content, or a folder's list of names, is on the disk. */
export function flush(path: string): void {
  const file = fs.openSync(path, "r");
  try {
    fs.fsyncSync(file);
  } finally {
    fs.closeSync(file);
  }
}
