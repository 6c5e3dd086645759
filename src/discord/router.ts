import { type AutocompleteInteraction, RESTJSONErrorCodes as Code, ComponentType, type Interaction } from "discord.js";
import { MENU_LENGTH, Refused, type Suggestion, shorten } from "../hosting/basics/index.js";
import { noticeNames } from "../hosting/game/index.js";
import { noticeThreadAccess } from "../hosting/moderation/index.js";
import { callerOf, peopleIn } from "./caller.js";
import { COMMANDS } from "./commands/index.js";
import { CONTROLS, FORMS } from "./controls/index.js";
import { isOurFault, isRefusal } from "./delivery/errors.js";
import type { InFlight } from "./in-flight.js";
import { isMove, type MoveFailures } from "./move-failures.js";
import { searchForOptions } from "./name-search.js";
import type { Presence } from "./presence.js";
import { isAnswer, questionPost, runAnswer } from "./questions.js";
import { type Answerable, acknowledge, answer, offer, refuse, refuseAtOnce, showForm } from "./reply.js";
import type { Reply, Request } from "./request.js";

const OUR_FAULT =
  "Something went wrong on my side, so I cannot confirm that. Check with `/role` or `/votes`, and send it again if it is missing.";
const DISCORDS_FAULT = "Discord did not let me finish that just now. Please try again in a minute.";

/** Takes an interaction from Discord to its handler, and the answer back. */
export async function route(
  { presence, failures, ...services }: Omit<Request, "caller"> & { presence: Presence; failures: MoveFailures },
  inFlight: InFlight,
  interaction: Interaction,
  onAcknowledged?: (milliseconds: number) => void,
): Promise<void> {
  const request = { ...services, caller: callerOf(interaction) };
  if (interaction.isAutocomplete()) return offer(interaction, await suggestions(request, interaction));
  if (interaction.isContextMenuCommand() || interaction.isPrimaryEntryPointCommand() || inFlight.has(interaction.id))
    return;
  if (!interaction.isModalSubmit()) {
    const formId = interaction.isMessageComponent()
      ? interaction.customId
      : COMMANDS.find(({ definition }) => definition.name === interaction.commandName)?.opensForm?.(
          interaction.options,
        );
    const form = FORMS[formId?.split(":")[0] ?? ""];
    if (formId && form) return showForm(interaction, formId, form);
  }
  const tooMany = inFlight.whyTooMany(request.caller);
  if (tooMany) return refuseAtOnce(interaction, tooMany);
  const asRefusal = (error: unknown): Refused => {
    if (error instanceof Refused) return error;
    services.hosting.log.error({ err: error }, "A command failed");
    return new Refused(isOurFault(error) ? OUR_FAULT : DISCORDS_FAULT);
  };
  const moves = isMove(interaction) ? failures : undefined;
  const handled = await inFlight.track(request.caller, moves !== undefined, async (earlier) => {
    const age = services.hosting.now() - request.caller.sentAt;
    const isNew = await acknowledge(interaction, services.rest, age)
      .catch((error: unknown) => {
        if (!isRefusal(error)) presence.doubtApi();
        // An unknown interaction is one that arrived, or was answered, too late.
        if (!isRefusal(error) || isRefusal(error, Code.UnknownInteraction)) moves?.note(request.caller, true);
        throw error;
      })
      .finally(() => onAcknowledged?.(services.hosting.now() - request.caller.sentAt));
    if (!isNew) return undefined;
    // Someone who changes their mind quickly must end up with the later choice.
    await earlier;
    try {
      const reply = await handle(request, interaction);
      moves?.noteSuccess();
      return reply;
    } catch (error) {
      if (!(error instanceof Refused)) moves?.noteError(request.caller, error);
      return asRefusal(error);
    }
  });
  if (!handled) return;
  const outcome = typeof handled === "function" ? await handled().catch(asRefusal) : handled;
  if (outcome instanceof Refused) await refuse(interaction, outcome.message, questionPost(interaction, outcome));
  else await answer(interaction, outcome);
}

async function handle(request: Request, interaction: Answerable): Promise<Reply> {
  await noticeThreadAccess(request.hosting, request.caller);
  if (interaction.guildId)
    await noticeNames(request.hosting, interaction.guildId, peopleIn(interaction, request.caller));
  if (isAnswer(interaction)) return runAnswer(request, interaction);
  if (interaction.isChatInputCommand()) {
    const command = COMMANDS.find(({ definition }) => definition.name === interaction.commandName);
    if (!command) throw new Refused("I no longer have that command. Restart Discord to refresh its list.");
    await searchForOptions(request, interaction);
    return command.run({
      ...request,
      options: interaction.options,
      botPermissions: interaction.appPermissions.bitfield,
    });
  }
  const [name = "", gameId, ...args] = interaction.customId.split(":");
  const handler = CONTROLS[name];
  if (!handler) throw new Refused("That button no longer works.");
  const inputs = interaction.isModalSubmit() ? [...interaction.fields.fields.values()] : [];
  const filled = inputs.flatMap((it) =>
    it.type === ComponentType.TextInput && it.value.trim() ? [[it.customId, it.value]] : [],
  );
  const value = interaction.isStringSelectMenu() ? interaction.values[0] : undefined;
  return handler({ ...request, gameId: Number(gameId), args, value, fields: Object.fromEntries(filled) });
}

async function suggestions(request: Request, { commandName, options }: AutocompleteInteraction): Promise<Suggestion[]> {
  const command = COMMANDS.find(({ definition }) => definition.name === commandName);
  const { name: focused, value } = options.getFocused(true);
  try {
    const found = (await command?.suggest?.({ ...request, options, focused, typed: String(value) })) ?? [];
    const fitting = found.filter((it) => String(it.value).length <= 100).slice(0, MENU_LENGTH);
    return fitting.map((it) => ({ name: shorten(it.name, 100), value: it.value }));
  } catch (error) {
    if (error instanceof Refused) return [];
    throw error;
  }
}
