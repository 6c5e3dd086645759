import { RESTJSONErrorCodes as Code } from "discord.js";
import { ApiError, badRequest, invalidForm } from "./errors.js";
import type { Upload } from "./types.js";

const MAX_REQUEST_BYTES = 25 * 1024 * 1024;

export interface RequestBody {
  body: unknown;
  files: Upload[];
}

function parseJson(json: string): unknown {
  try {
    return JSON.parse(json);
  } catch {
    badRequest(Code.RequestBodyContainsInvalidJSON, "The request body is not valid JSON");
  }
}

async function parseMultipart(bytes: Buffer, contentType: string): Promise<RequestBody> {
  const form = await new Response(new Uint8Array(bytes), { headers: { "content-type": contentType } })
    .formData()
    .catch(() => invalidForm("malformed multipart body"));
  const parsed: RequestBody = { body: {}, files: [] };
  for (const [field, value] of form) {
    if (typeof value !== "string")
      parsed.files.push({ name: value.name, data: Buffer.from(await value.arrayBuffer()) });
    else if (field === "payload_json") parsed.body = parseJson(value);
  }
  return parsed;
}

export async function parseRequestBody(bytes: Buffer, contentType = ""): Promise<RequestBody> {
  if (bytes.length === 0) return { body: undefined, files: [] };
  if (bytes.length > MAX_REQUEST_BYTES)
    throw new ApiError(413, Code.RequestEntityTooLarge, "The request is over 25 MiB");
  if (contentType.startsWith("multipart/form-data")) return parseMultipart(bytes, contentType);
  if (!contentType.startsWith("application/json")) invalidForm(`unsupported content type "${contentType}"`);
  return { body: parseJson(bytes.toString()), files: [] };
}
