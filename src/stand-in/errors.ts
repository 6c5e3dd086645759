import { RESTJSONErrorCodes as Code } from "discord.js";

/** A refusal in Discord's terms. The message says which rule was broken. */
export class ApiError extends Error {
  constructor(
    readonly status: number,
    readonly code: number,
    reason: string,
  ) {
    super(reason);
  }
}

export class RateLimited extends ApiError {
  constructor(
    code: number,
    reason: string,
    readonly retryAfterSeconds: number,
  ) {
    super(429, code, reason);
  }
}

export function badRequest(code: number, reason: string): never {
  throw new ApiError(400, code, reason);
}

export function invalidForm(reason: string): never {
  badRequest(Code.InvalidFormBodyOrContentType, `Invalid Form Body: ${reason}`);
}

export function forbidden(code: number, reason: string): never {
  throw new ApiError(403, code, reason);
}

export function notFound(code: Code, what: string): never {
  throw new ApiError(404, code, `Unknown ${what}`);
}

/** Stops something that Discord's own app would not let a person do. */
export function refuse(reason: string): never {
  badRequest(Code.GeneralError, reason);
}
