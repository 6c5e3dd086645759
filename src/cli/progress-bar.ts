import type { WriteStream } from "node:tty";

const WIDTH = 30;
const REDRAW_MS = 100;

/** Draws nothing unless the stream is a terminal. */
export function progressBar(stream: WriteStream, total: number): { show(done: number): void; clear(): void } {
  let drawnAt = Number.NEGATIVE_INFINITY;
  const draw = (text: string): void => {
    if (stream.isTTY) stream.write(`\r\x1b[K${text}`);
  };
  return {
    show(done: number): void {
      if (performance.now() - drawnAt < REDRAW_MS) return;
      drawnAt = performance.now();
      const bar = "█".repeat(Math.floor((WIDTH * done) / total)).padEnd(WIDTH, "░");
      draw(`${bar} ${done.toLocaleString("en-US")} of ${total.toLocaleString("en-US")}`);
    },
    clear: () => draw(""),
  };
}
