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
  type YAMLError,
} from "yaml";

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

const MAX_DEPTH = 24;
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
  if (/^\s*(```|\/\/)/.test(text))
    return { problems: ["The file starts with a code fence or a // comment. Take those lines out."] };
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
    const fault = error ? { offset: error.pos[0], message: syntaxMessage(error) } : shapeFault(document);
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

/** These two errors mostly come of a sentence that YAML took for structure. */
function syntaxMessage({ code, message }: YAMLError): string {
  if (code !== "BLOCK_AS_IMPLICIT_KEY" && code !== "UNEXPECTED_TOKEN") return message;
  return `${message}. Check the indentation, and put text in "quotes" if it has a colon or starts with {, [ or a quote.`;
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
      for (const { key, value } of isMap(node) ? node.items : []) {
        if (!isScalar(key)) return refuse(key, 'expected a field name. Put text that starts with { or [ in "quotes".');
        if (value === null) {
          const advice = 'Put a space after each colon, and put text in "quotes" if it has a comma or starts with {.';
          return refuse(key, `"${String(key).slice(0, 60)}" is read as a field with no value. ${advice}`);
        }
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
