import { readFileSync, renameSync, writeFileSync } from "node:fs";

/** Real time plus a lead that is kept in a file, so that every process sees a jump at the same instant. */
export function readClock(file: string): number {
  return Date.now() + Number(readFileSync(file, "utf8"));
}

export class SharedClock {
  private lead = 0;

  constructor(readonly file: string) {
    this.advance(0);
  }

  now(): number {
    return Date.now() + this.lead;
  }

  advance(milliseconds: number): void {
    this.lead += milliseconds;
    writeFileSync(`${this.file}.next`, String(this.lead));
    renameSync(`${this.file}.next`, this.file);
  }
}
