import { readFileSync } from "node:fs";
import { Ajv2020, type ValidateFunction } from "ajv/dist/2020.js";
import formats from "ajv-formats";
import { invalidForm } from "./errors.js";

/** Strings on the wire, but integers in the spec's request schemas. */
const BITFIELD_KEYS = new Set(["allow", "deny", "permissions", "default_member_permissions"]);
const SPEC_ID = "discord";

interface Operation {
  parameters?: { name: string; in: string; schema: object }[];
  requestBody?: { content: Record<string, { schema: object } | undefined> };
}

interface SpecDocument {
  paths: Record<string, Record<string, Operation | undefined> | undefined>;
  components: object;
}

interface Validators {
  query: ValidateFunction;
  body?: ValidateFunction;
}

function withNumericBitfields(value: unknown, key = ""): unknown {
  if (typeof value === "string" && BITFIELD_KEYS.has(key) && /^\d+$/.test(value)) return Number(value);
  if (Array.isArray(value)) return value.map((item) => withNumericBitfields(item));
  if (typeof value !== "object" || value === null) return value;
  return Object.fromEntries(Object.entries(value).map(([name, item]) => [name, withNumericBitfields(item, name)]));
}

function createAjv(components: object, coerceTypes: boolean): Ajv2020 {
  // Compiling dominates the cost, so share referenced schemas and skip the optimiser.
  const ajv = new Ajv2020({
    strict: false,
    validateSchema: false,
    inlineRefs: false,
    code: { optimize: false },
    coerceTypes,
  });
  formats.default(ajv);
  return ajv.addFormat("snowflake", true).addFormat("nonce", true).addSchema({ components }, SPEC_ID);
}

function compile(ajv: Ajv2020, schema: object): ValidateFunction {
  return ajv.compile(JSON.parse(JSON.stringify(schema).replaceAll('"#/components/', `"${SPEC_ID}#/components/`)));
}

function requireValid(validate: ValidateFunction, value: unknown, part: string): void {
  if (validate(value)) return;
  // A failed union reports every branch; the deepest complaints are the likeliest to be the real one.
  const errors = (validate.errors ?? []).toSorted((a, b) => b.instancePath.length - a.instancePath.length);
  const complaints = new Set(errors.map((error) => `${part}${error.instancePath} ${error.message}`));
  invalidForm(`against the OpenAPI spec, ${[...complaints].slice(0, 4).join("; ")}`);
}

export class OpenApiSpec {
  private static readonly loaded = new Map<string, OpenApiSpec>();
  private readonly validators = new Map<string, Validators>();
  private readonly forBodies: Ajv2020;
  private readonly forQueries: Ajv2020;

  private constructor(private readonly document: SpecDocument) {
    this.forBodies = createAjv(document.components, false);
    this.forQueries = createAjv(document.components, true);
  }

  /** One instance per file and process, so that each operation is compiled only once. */
  static load(path: string): OpenApiSpec {
    const spec = OpenApiSpec.loaded.get(path) ?? new OpenApiSpec(JSON.parse(readFileSync(path, "utf8")));
    OpenApiSpec.loaded.set(path, spec);
    return spec;
  }

  check(method: string, template: string, query: Record<string, string>, body: unknown): void {
    const key = `${method} ${template}`;
    const validators = this.validators.get(key) ?? this.compileOperation(method, template);
    this.validators.set(key, validators);
    requireValid(validators.query, { ...query }, "query");
    if (validators.body) requireValid(validators.body, withNumericBitfields(body ?? {}), "body");
  }

  private compileOperation(method: string, template: string): Validators {
    const operation = this.document.paths[template]?.[method.toLowerCase()];
    if (!operation) invalidForm(`the OpenAPI spec has no ${method} ${template}`);
    const parameters = (operation.parameters ?? []).filter((parameter) => parameter.in === "query");
    const properties = Object.fromEntries(parameters.map(({ name, schema }) => [name, schema]));
    const body = operation.requestBody?.content["application/json"]?.schema;
    return {
      query: compile(this.forQueries, { type: "object", properties }),
      body: body && compile(this.forBodies, body),
    };
  }
}
