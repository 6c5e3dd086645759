import {
  type ChatInputCommandInteraction,
  RESTJSONErrorCodes as Code,
  ComponentType,
  InteractionResponseType,
  type MessageComponentInteraction,
  MessageFlags,
  type ModalSubmitInteraction,
  type REST,
  Routes,
  TextInputStyle,
} from "discord.js";
import { PLAIN_LENGTH, type Post, paginate, shorten } from "../hosting/basics/index.js";
import { CLOCK_SKEW, isRefusal } from "./delivery/job.js";
import { filesOf, payloadOf } from "./payload.js";
import type { Form } from "./request.js";

/** Every refusal begins with this. */
export const REFUSAL_MARK = "🚫";
const ATTEMPTS = 4;

export type Answerable = ChatInputCommandInteraction | MessageComponentInteraction | ModalSubmitInteraction;

/**
 * Meets the 3-second rule, privately. A control on a private panel changes that panel; all else gets a new answer.
 * Returns false for an interaction that Discord has sent before. `rest` must not retry by itself, or the answer to a
 * repeated request could not be told from that to a repeated interaction.
 */
export async function acknowledge(interaction: Answerable, rest: REST, age: number): Promise<boolean> {
  const onPanel = !interaction.isChatInputCommand() && interaction.message?.flags.has(MessageFlags.Ephemeral);
  const body = onPanel
    ? { type: InteractionResponseType.DeferredMessageUpdate }
    : { type: InteractionResponseType.DeferredChannelMessageWithSource, data: { flags: MessageFlags.Ephemeral } };
  interaction.deferred = true;
  for (let attempt = 1; ; attempt++) {
    try {
      await rest.post(Routes.interactionCallback(interaction.id, interaction.token), { body, auth: false });
      return true;
    } catch (error) {
      if (isRefusal(error, Code.InteractionHasAlreadyBeenAcknowledged)) return attempt > 1 && age < CLOCK_SKEW;
      if (isRefusal(error) || attempt === ATTEMPTS) throw error;
    }
  }
}

export async function answer(interaction: Answerable, post: Post): Promise<void> {
  for (const [at, page] of paginate(post).entries()) {
    const message = { ...payloadOf(page), files: filesOf(page).map(({ name, data }) => ({ name, attachment: data })) };
    if (at === 0) await interaction.editReply({ ...message, attachments: [] });
    else await interaction.followUp({ ...message, flags: MessageFlags.Ephemeral });
  }
}

/** On a panel, this leaves the card and its controls in place. */
export async function refuse(interaction: Answerable, reason: string): Promise<void> {
  await interaction.editReply({ content: shorten(`${REFUSAL_MARK} ${reason}`, PLAIN_LENGTH) });
}

export async function showForm(interaction: MessageComponentInteraction, { title, fields }: Form): Promise<void> {
  await interaction.showModal({
    custom_id: interaction.customId,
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
  });
}
