import type { IncomingMessage, ServerResponse } from "node:http";
import { RESTJSONErrorCodes as Code } from "discord.js";
import { ApiError, notFound, RateLimited } from "./errors.js";
import { Faults } from "./faults.js";
import type { Interactions } from "./interactions.js";
import type { OpenApiSpec } from "./openapi.js";
import { parseRequestBody } from "./request-body.js";
import { findRoute } from "./routes/index.js";
import type { FailRule, RequestRecord } from "./types.js";
import type { World } from "./world.js";

const API_PREFIX = /^\/api\/v10(?=\/)/;
const ATTACHMENT_PATH = /^\/attachments\/(\d+)\//;
/** These routes are authorised by the interaction token in their path. */
const TOKEN_IN_PATH = /^\/(interactions|webhooks)\//;

interface Call {
  request: IncomingMessage;
  method: string;
  path: string;
  url: URL;
  bytes: Buffer;
}

interface Answer extends Omit<RequestRecord, "method" | "path"> {
  body?: unknown;
  headers?: Record<string, string>;
}

function errorAnswer(status: number, code: number, reason: string): Answer {
  return { status, code, reason, body: { code, message: reason } };
}

function rateLimitAnswer(code: number, reason: string, retryAfter: number): Answer {
  const body = { code, message: reason, retry_after: retryAfter, global: false };
  return {
    status: 429,
    code,
    reason,
    body,
    headers: { "retry-after": String(retryAfter), "x-ratelimit-scope": "user" },
  };
}

function injectedAnswer({ status, code = Code.GeneralError, retryAfter = 0, html }: FailRule): Answer {
  const reason = "Injected failure";
  const answer = status === 429 ? rateLimitAnswer(code, reason, retryAfter) : errorAnswer(status, code, reason);
  return {
    ...answer,
    injected: true,
    ...(html && { code: undefined, body: `<!DOCTYPE html><title>${status}</title>` }),
  };
}

function writeHead(response: ServerResponse, { status, body, headers }: Answer): void {
  const type =
    typeof body === "string" ? "text/html" : Buffer.isBuffer(body) ? "application/octet-stream" : "application/json";
  response.writeHead(status, body === undefined ? {} : { ...headers, "content-type": type });
}

function writeBody(response: ServerResponse, { body }: Answer): void {
  response.end(typeof body === "string" || Buffer.isBuffer(body) ? body : JSON.stringify(body));
}

async function readCall(request: IncomingMessage): Promise<Call> {
  const chunks: Buffer[] = [];
  for await (const chunk of request) chunks.push(chunk);
  const url = new URL(request.url ?? "/", "http://127.0.0.1");
  const path = url.pathname.replace(API_PREFIX, "").replaceAll("%40", "@");
  return { request, method: request.method ?? "GET", path, url, bytes: Buffer.concat(chunks) };
}

/** Takes each HTTP request through faults, authorisation, validation and its route, and logs the result. */
export class Rest {
  readonly requests: RequestRecord[] = [];
  readonly faults = new Faults();

  constructor(
    private readonly world: World,
    private readonly interactions: Interactions,
    private readonly spec?: OpenApiSpec,
  ) {}

  async serve(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const call = await readCall(request);
    const { method, path } = call;
    const userAgent = request.headers["user-agent"] ?? "";
    const parking = this.faults.takeParking(method, path);
    if (parking && !parking.rule.afterEffect && !parking.rule.afterHeaders) await parking.park(userAgent);
    const answer = await this.answer(call);
    const { body: _body, headers: _headers, ...result } = answer;
    this.requests.push({ method, path, ...result });
    if (parking?.rule.afterEffect) await parking.park(userAgent);
    response.setHeader("date", new Date(this.world.now()).toUTCString());
    writeHead(response, answer);
    if (parking?.rule.afterHeaders) {
      response.flushHeaders();
      await parking.park(userAgent);
    }
    writeBody(response, answer);
  }

  private async answer(call: Call): Promise<Answer> {
    const failure = this.faults.takeFailure(call.method, call.path);
    if (failure && !failure.afterEffect) return injectedAnswer(failure);
    try {
      const body = await this.perform(call);
      return failure ? injectedAnswer(failure) : { status: body === undefined ? 204 : 200, body };
    } catch (error) {
      if (error instanceof RateLimited) return rateLimitAnswer(error.code, error.message, error.retryAfterSeconds);
      if (error instanceof ApiError) return errorAnswer(error.status, error.code, error.message);
      return errorAnswer(
        500,
        Code.GeneralError,
        `The stand-in failed: ${error instanceof Error ? error.stack : error}`,
      );
    }
  }

  private async perform({ request, method, path, url, bytes }: Call): Promise<unknown> {
    const { world, interactions } = this;
    const fileId = ATTACHMENT_PATH.exec(url.pathname)?.[1];
    if (fileId && method === "GET") return world.files.get(fileId)?.data ?? notFound(Code.GeneralError, "attachment");
    const match = API_PREFIX.test(url.pathname) ? findRoute(method, path) : undefined;
    if (!match) notFound(Code.GeneralError, `route ${method} ${path}`);
    if (!TOKEN_IN_PATH.test(path) && request.headers.authorization !== `Bot ${world.token}`) {
      throw new ApiError(401, Code.GeneralError, "401: Unauthorized");
    }
    const { body, files } = await parseRequestBody(bytes, request.headers["content-type"]);
    const query = Object.fromEntries(url.searchParams);
    this.spec?.check(method, match.route.template, query, body);
    return match.route.handle({ world, interactions, param: match.param, query, body, files });
  }
}
