import {
  CST,
  type Document,
  isAlias,
  isMap,
  isNode,
  isScalar,
  isSeq,
  Lexer,
  LineCounter,
  parseAllDocuments,
  visit,
} from "yaml";
import type { z } from "zod";
import { suggestion } from "./text.js";

export type Path = readonly PropertyKey[];

export interface Fault {
  path: Path;
  message: string;
}

/** One YAML document's data, and the way back from a field to its line. */
export interface Source {
  data: unknown;
  lineOf(path: Path): number;
}

const MAX_DEPTH = 16;
const MAX_ALIASES = 100;
const MAX_DOCUMENTS = 1000;
const MAX_TOKENS = 150_000;
const TOO_DEEP = `nested more than ${MAX_DEPTH} levels deep.`;

/** JSON is YAML too. Documents with nothing in them are skipped. */
export function readYaml(bytes: Uint8Array): { sources: Source[] } | { problems: string[] } {
  let text: string;
  try {
    text = new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    return { problems: ["The file is not UTF-8 text. Save it as UTF-8 and try again."] };
  }
  // The parser misreads a lone CR, and the no-break spaces of text copied from a web page.
  text = text.replace(/\r\n?/g, "\n").replaceAll("\u00a0", " ");
  const excess = excessOf(text);
  if (excess) return { problems: [excess] };
  const lineCounter = new LineCounter();
  const lineAt = (offset: number): number => lineCounter.linePos(offset).line;
  const sources: Source[] = [];
  for (const document of parseAllDocuments(text, {
    lineCounter,
    prettyErrors: false,
    logLevel: "error",
    uniqueKeys: false,
  })) {
    const [error] = document.errors;
    const fault = error ? { offset: error.pos[0], message: error.message } : shapeFault(document);
    if (fault) return { problems: [`Line ${lineAt(fault.offset)}: ${fault.message}`] };
    try {
      const data: unknown = document.toJS({ maxAliasCount: MAX_ALIASES });
      if (data !== null) sources.push({ data, lineOf: (path) => lineAt(offsetOf(document.contents, path)) });
    } catch (cause) {
      return { problems: [`The file's aliases cannot be expanded: ${(cause as Error).message.replace(/\.$/, "")}.`] };
    }
  }
  return { sources };
}

/** Lexing is cheap beside parsing, so a file that would be slow to parse is refused here. */
function excessOf(text: string): string | undefined {
  let [tokens, brackets, indicators, aliases, documents, line] = [0, 0, 0, 0, 0, 1];
  for (const token of new Lexer().lex(text)) {
    const type = CST.tokenType(token);
    if (type === "flow-map-start" || type === "flow-seq-start") brackets += 1;
    if (type === "flow-map-end" || type === "flow-seq-end") brackets -= 1;
    if (type === "seq-item-ind" || type === "explicit-key-ind") indicators += 1;
    if (type === "newline") [line, indicators] = [line + 1, 0];
    if (brackets < 0) return `Line ${line}: this ${token} closes nothing.`;
    if (brackets + indicators > MAX_DEPTH) return `Line ${line}: ${TOO_DEEP}`;
    if (type === "alias" && ++aliases > MAX_ALIASES) return `Line ${line}: more than ${MAX_ALIASES} aliases.`;
    if (type === "doc-start" && ++documents > MAX_DOCUMENTS)
      return `Line ${line}: more than ${MAX_DOCUMENTS} documents.`;
    if (type !== "space" && ++tokens > MAX_TOKENS) return "The file has too many entries.";
  }
  return undefined;
}

/** Finds repeated keys too: the library's own search for them takes quadratic time. */
function shapeFault(document: Document): { offset: number; message: string } | undefined {
  let found: { offset: number; message: string } | undefined;
  const refuse = (node: unknown, message: string): symbol => {
    found = { offset: offsetOf(node, []), message };
    return visit.BREAK;
  };
  visit(document, {
    Node(_, node, parents) {
      const around = parents.filter(isNode);
      if (around.length > MAX_DEPTH) return refuse(node, TOO_DEEP);
      if (isAlias(node) && around.some(({ anchor }) => anchor === node.source)) {
        return refuse(node, "an alias inside the thing that it names.");
      }
      const seen = new Set<string>();
      for (const { key } of isMap(node) ? node.items : []) {
        if (!isScalar(key)) return refuse(key, 'expected a field name. Put text that starts with { or [ in "quotes".');
        if (seen.has(String(key))) return refuse(key, `"${String(key).slice(0, 60)}" is given twice.`);
        seen.add(String(key));
      }
      return undefined;
    },
  });
  return found;
}

/** Where the field starts or, if it is missing, the nearest thing around it. */
function offsetOf(root: unknown, path: Path): number {
  let node = root;
  let offset = isNode(root) ? (root.range?.[0] ?? 0) : 0;
  for (const key of path) {
    const pair = isMap(node)
      ? node.items.find((item) => isScalar(item.key) && String(item.key.value) === key)
      : undefined;
    const start = pair ? pair.key : isSeq(node) && typeof key === "number" ? node.items[key] : undefined;
    if (!isNode(start)) break;
    offset = start.range?.[0] ?? offset;
    node = pair ? pair.value : start;
  }
  return offset;
}

export function describeFault(source: Source, { path, message }: Fault): string {
  const field = path.map((key) => (typeof key === "number" ? `[${key}]` : `.${String(key)}`)).join("");
  const sentence = /[.?]$/.test(message) ? message : `${message}.`;
  return `Line ${source.lineOf(path)}${field && `, ${field.replace(/^\./, "")}`}: ${sentence}`;
}

/** Checks data against a schema, and words each fault for someone who has never seen the schema. */
export function check<T>(schema: z.ZodType<T>, data: unknown): { value: T } | { faults: Fault[] } {
  const parsed = schema.safeParse(data, { error: wordIssue });
  if (parsed.success) return { value: parsed.data };
  return {
    faults: parsed.error.issues.map((issue) => ({
      path: issue.code === "unrecognized_keys" ? [...issue.path, ...issue.keys.slice(0, 1)] : issue.path,
      message: (issue.code === "invalid_key" && issue.issues[0]?.message) || issue.message,
    })),
  };
}

const KINDS: Record<string, string> = {
  string: "text",
  number: "a number",
  int: "a whole number",
  boolean: "true or false",
  array: "a list",
  object: "fields, such as { name: value }",
  record: "fields, such as { name: value }",
};

function wordIssue(issue: z.core.$ZodRawIssue): string | undefined {
  switch (issue.code) {
    case "invalid_type": {
      const expected = `expected ${KINDS[issue.expected] ?? issue.expected}`;
      return issue.input === undefined ? `missing; ${expected}` : `${expected}, but found ${shown(issue.input)}`;
    }
    case "invalid_value":
      return notAmong(issue.input, issue.values);
    case "invalid_union": {
      const { discriminator, options, input } = issue;
      if (typeof discriminator !== "string" || !Array.isArray(options)) return undefined;
      return notAmong((input as Record<string, unknown>)[discriminator], options);
    }
    case "unrecognized_keys": {
      const { shape = {} } = (issue.inst?._zod.def ?? {}) as { shape?: object };
      return `there is no such field here. ${suggestion(issue.keys[0] ?? "", Object.keys(shape))}`;
    }
    case "too_big":
      return `expected at most ${issue.maximum}${unitOf(issue.origin)}`;
    case "too_small":
      return `expected at least ${issue.minimum}${unitOf(issue.origin)}`;
    default:
      return undefined;
  }
}

function notAmong(input: unknown, values: readonly unknown[]): string {
  const options = values.map(String);
  if (input === undefined) return `missing; expected one of ${options.join(", ")}`;
  return `${shown(input)} is not allowed here. ${suggestion(typeof input === "object" ? "" : String(input), options)}`;
}

function unitOf(origin: string): string {
  return { string: " characters", array: " in the list" }[origin] ?? "";
}

function shown(value: unknown): string {
  if (value === null) return "nothing";
  if (typeof value === "object") return Array.isArray(value) ? "a list" : "fields";
  return JSON.stringify(typeof value === "string" ? value.slice(0, 60) : value);
}
