import { AllowedMentionsTypes, type APIEmbed, RESTJSONErrorCodes as Code, MessageFlags } from "discord.js";
import { z } from "zod";
import { ApiError, badRequest, invalidForm } from "../errors.js";
import type { MessageState } from "../state.js";
import type { ActionRow, Upload } from "../types.js";
import { checkComponents } from "./components.js";
import { parseForm, snowflake, text, totalLength } from "./form.js";

export const MAX_FILE_BYTES = 10 * 1024 * 1024;
const MAX_FILES = 10;
const MAX_EMBED_CHARACTERS = 6000;

const allowedMentions = z
  .object({
    parse: z.array(z.enum(AllowedMentionsTypes)).nullish(),
    users: z.array(snowflake).max(100).nullish(),
    roles: z.array(snowflake).max(100).nullish(),
    replied_user: z.boolean().nullish(),
  })
  .refine(
    ({ parse, users }) => !(parse?.includes(AllowedMentionsTypes.User) && users?.length),
    "parse clashes with users",
  )
  .refine(
    ({ parse, roles }) => !(parse?.includes(AllowedMentionsTypes.Role) && roles?.length),
    "parse clashes with roles",
  );

const embedList = z.object({
  embeds: z
    .array(
      z.object({
        title: text(0, 256).nullish(),
        description: text(0, 4096).nullish(),
        color: z.int().min(0).max(0xffffff).nullish(),
        fields: z
          .array(z.object({ name: text(0, 256), value: text(0, 1024) }))
          .max(25)
          .nullish(),
        footer: z.object({ text: text(0, 2048) }).nullish(),
        author: z.object({ name: text(0, 256) }).nullish(),
      }),
    )
    .max(10),
});

function isObject(value: unknown): boolean {
  return typeof value === "object" && value !== null;
}

/** Embeds and components pass through as sent; `checkWholeMessage` inspects them once merged with the rest. */
const draftSchema = z.object({
  content: text(0, 2000).nullish(),
  embeds: z.array(z.custom<APIEmbed>(isObject)).nullish(),
  components: z.array(z.custom<ActionRow>(isObject)).nullish(),
  attachments: z.array(z.object({ id: z.union([snowflake, z.int()]) })).nullish(),
  allowed_mentions: allowedMentions.nullish(),
  flags: z.int().min(0).nullish(),
  nonce: z.union([text(0, 25), z.number()]).nullish(),
  enforce_nonce: z.boolean().nullish(),
  message_reference: z.object({ message_id: snowflake, fail_if_not_exists: z.boolean().nullish() }).nullish(),
});

export type AllowedMentions = z.infer<typeof allowedMentions>;

/** A new message or an edit. In an edit, an absent field stays as it was and null clears it. */
export type Draft = z.infer<typeof draftSchema> & { files: Upload[] };

export function checkFileSize({ name, data }: Upload): void {
  if (data.length > MAX_FILE_BYTES) throw new ApiError(413, Code.RequestEntityTooLarge, `${name} is over 10 MiB`);
}

export function parseDraft(body: unknown, files: Upload[] = []): Draft {
  for (const file of files) checkFileSize(file);
  return { ...parseForm(draftSchema, body ?? {}), files };
}

function embedLength({ title, description, footer, author, fields }: APIEmbed): number {
  const fieldTexts = (fields ?? []).flatMap(({ name, value }) => [name, value]);
  return totalLength([title, description, footer?.text, author?.name, ...fieldTexts]);
}

function checkEmbeds(embeds: APIEmbed[]): void {
  parseForm(embedList, { embeds });
  if (embeds.some((embed) => embedLength(embed) === 0 && !embed.image && !embed.thumbnail))
    invalidForm("an embed is empty");
  const length = embeds.reduce((sum, embed) => sum + embedLength(embed), 0);
  if (length > MAX_EMBED_CHARACTERS) invalidForm(`embeds hold ${length} characters, over ${MAX_EMBED_CHARACTERS}`);
}

export function checkWholeMessage(
  { content, embeds, components, flags }: Pick<MessageState, "content" | "embeds" | "components" | "flags">,
  fileCount: number,
): void {
  const isV2 = (flags & MessageFlags.IsComponentsV2) !== 0;
  if (content.length + embeds.length + components.length + fileCount === 0) {
    badRequest(Code.CannotSendAnEmptyMessage, "Cannot send an empty message");
  }
  if (fileCount > MAX_FILES)
    badRequest(Code.MaximumNumberOfAttachmentsInAMessageReached, `More than ${MAX_FILES} files`);
  if (isV2 && (content || embeds.length > 0)) invalidForm("a Components V2 message takes no content or embeds");
  checkEmbeds(embeds);
  checkComponents(components, isV2);
}
