/** Thrown to turn a request down. The transaction rolls back, and the caller alone sees the message. */
export class Refused extends Error {}
