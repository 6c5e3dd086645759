import type { Attachment } from "discord.js";
import { Refused } from "../../hosting/basics/index.js";

const DOWNLOAD_PATIENCE_MS = 15_000;

export async function download({ url, size }: Attachment, maxBytes: number, tooLarge: string): Promise<Uint8Array> {
  if (size > maxBytes) throw new Refused(tooLarge);
  const response = await fetch(url, { signal: AbortSignal.timeout(DOWNLOAD_PATIENCE_MS) }).catch(() => undefined);
  if (!response?.ok) throw new Refused("Discord did not hand over the file. Please send it again.");
  return new Uint8Array(await response.arrayBuffer());
}
