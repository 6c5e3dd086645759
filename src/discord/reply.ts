import { setTimeout as sleep } from "node:timers/promises";
import {
  type AutocompleteInteraction,
  type ChatInputCommandInteraction,
  RESTJSONErrorCodes as Code,
  ComponentType,
  DiscordAPIError,
  InteractionResponseType,
  type MessageComponentInteraction,
  MessageFlags,
  type ModalSubmitInteraction,
  type REST,
  Routes,
  TextInputStyle,
} from "discord.js";
import { PLAIN_LENGTH, type Post, paginate, type Suggestion, shorten } from "../hosting/basics/index.js";
import { isRefusal } from "./delivery/errors.js";
import { CLOCK_SKEW } from "./delivery/job.js";
import { withinLimit } from "./delivery/time-limit.js";
import { filesOf, mentionedUserIds, payloadOf } from "./payload.js";
import type { Form } from "./request.js";

/** Every refusal begins with this. */
export const REFUSAL_MARK = "🚫";
const ATTEMPTS = 4;
const PAUSE_MS = 50;
/** Past this, the request has either landed or come too late. */
const ACKNOWLEDGEMENT_MS = 3000;
const ANSWER_MS = 60_000;

export type Answerable = ChatInputCommandInteraction | MessageComponentInteraction | ModalSubmitInteraction;

/**
 * Meets the 3-second rule, privately. A control on a private panel changes that panel; all else gets a new answer.
 * Returns false for an interaction that Discord has sent before. `rest` must not retry by itself, or the answer to a
 * repeated request could not be told from that to a repeated interaction.
 */
export async function acknowledge(interaction: Answerable, rest: REST, age: number): Promise<boolean> {
  const route = Routes.interactionCallback(interaction.id, interaction.token);
  const body = isOnPanel(interaction)
    ? { type: InteractionResponseType.DeferredMessageUpdate }
    : { type: InteractionResponseType.DeferredChannelMessageWithSource, data: { flags: MessageFlags.Ephemeral } };
  interaction.deferred = true;
  for (let attempt = 1; ; attempt++) {
    try {
      await withinLimit(ACKNOWLEDGEMENT_MS, (signal) => rest.post(route, { body, auth: false, signal }));
      return true;
    } catch (error) {
      if (isRefusal(error, Code.InteractionHasAlreadyBeenAcknowledged)) return attempt > 1 && age < CLOCK_SKEW;
      if (isRefusal(error) || attempt === ATTEMPTS) throw error;
      await sleep(attempt * PAUSE_MS);
    }
  }
}

export async function answer(interaction: Answerable, post: Post): Promise<void> {
  const sendPages = async (): Promise<void> => {
    for (const [at, page] of paginate(post).entries()) {
      const files = filesOf(page).map(({ name, data }) => ({ name, attachment: data }));
      const payload = payloadOf(page);
      const message = { ...payload, ...withNames(payload.content), files };
      if (at === 0) await persist(() => interaction.editReply({ ...message, attachments: [] }));
      else await persist(() => interaction.followUp({ ...message, flags: MessageFlags.Ephemeral }));
    }
  };
  await Promise.all([sendPages(), !isOnPanel(interaction) && clearPick(interaction)]);
}

/** On a panel, the refusal comes below, so that the panel's words and controls stay in place. */
export async function refuse(interaction: Answerable, reason: string, question?: Post): Promise<void> {
  const post = question ?? { text: shorten(`${REFUSAL_MARK} ${reason}`, PLAIN_LENGTH) };
  if (!isOnPanel(interaction)) return answer(interaction, post);
  const { content, components } = payloadOf(post);
  await persist(() => interaction.followUp({ ...withNames(content), components, flags: MessageFlags.Ephemeral }));
  await clearPick(interaction);
}

/** As the first response, for a command that is not even looked at. */
export async function refuseAtOnce(interaction: Answerable, reason: string): Promise<void> {
  await persist(() => interaction.reply({ content: `${REFUSAL_MARK} ${reason}`, flags: MessageFlags.Ephemeral }));
}

export async function offer(interaction: AutocompleteInteraction, suggestions: Suggestion[]): Promise<void> {
  await withinLimit(ANSWER_MS, () => interaction.respond(suggestions));
}

function isOnPanel(interaction: Answerable): boolean {
  return !interaction.isChatInputCommand() && interaction.message?.flags.has(MessageFlags.Ephemeral) === true;
}

/** A private answer can notify nobody else, so its mentions may all be allowed. */
function withNames(content: string): { content: string; allowedMentions: { parse: []; users: string[] } } {
  return { content, allowedMentions: { parse: [], users: mentionedUserIds(content) } };
}

/** Until its message is edited, a menu goes on showing the last pick, and picking that again sends nothing. */
async function clearPick(interaction: Answerable): Promise<void> {
  if (!interaction.isStringSelectMenu()) return;
  const { message, channelId, client } = interaction;
  const components = message.components.map((row) => row.toJSON());
  await persist(() =>
    isOnPanel(interaction)
      ? interaction.editReply({ components })
      : client.rest.patch(Routes.channelMessage(channelId, message.id), { body: { components } }),
  );
}

/** discord.js repeats a request after a 5xx, but not after a 4xx that passes. */
async function persist(request: () => Promise<unknown>): Promise<unknown> {
  for (let attempt = 1; ; attempt++) {
    try {
      return await withinLimit(ANSWER_MS, request);
    } catch (error) {
      if (isRefusal(error) || !(error instanceof DiscordAPIError) || attempt === ATTEMPTS) throw error;
      await sleep(attempt * PAUSE_MS);
    }
  }
}

export async function showForm(
  interaction: MessageComponentInteraction | ChatInputCommandInteraction,
  formId: string,
  { title, fields }: Form,
): Promise<void> {
  await persist(() =>
    interaction.showModal({
      custom_id: formId,
      title,
      components: fields.map(({ id, label, example, length, required }) => ({
        type: ComponentType.Label,
        label,
        component: {
          type: ComponentType.TextInput,
          custom_id: id,
          style: length > 100 ? TextInputStyle.Paragraph : TextInputStyle.Short,
          placeholder: example,
          max_length: length,
          required,
        },
      })),
    }),
  );
}
