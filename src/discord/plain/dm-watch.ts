import {
  type APIMessage,
  type Client,
  GatewayDispatchEvents as Dispatch,
  type GatewayMessageCreateDispatchData as Message,
} from "discord.js";
import { DM_SHARD, Refused } from "../../hosting/basics/index.js";
import { answerDm } from "./dm.js";
import type { Intake } from "./intake.js";
import { isByPerson, senderOf } from "./message.js";
import { answerMissedDms } from "./missed-dms.js";

const EDITED = "I do not act on an edit, so nothing has changed. Please send that as a new message.";

/**
 * Answers every DM. It reads the raw events, because discord.js drops those of a DM that it has not cached. Returns a
 * function that stops it.
 */
export function watchDms({ ws }: Client, intake: Intake): () => void {
  const { services, failures, run } = intake.parts;
  const stopping = new AbortController();

  function onCreate(message: Message): void {
    if (message.guild_id || !isByPerson(message) || !intake.isNew(message.id)) return;
    run(
      "Answering a DM",
      intake.handle(message, true, (request) => answerDm(request, message, failures)),
    );
  }

  function onUpdate(message: Message): void {
    const editedAt = !message.guild_id && isByPerson(message) && intake.newEdit(message);
    if (editedAt) run("Answering a DM", intake.send(message, new Refused(EDITED), editedAt.toString(36)));
  }

  async function answerLate(message: APIMessage): Promise<void> {
    if (!intake.isNew(message.id)) return;
    const reply = answerDm({ ...services, caller: senderOf(message) }, message, failures, true);
    await intake.send(message, await reply.catch((error) => intake.asRefusal(error)));
  }

  function onLogin(_data: unknown, shardId: number): void {
    if (shardId === DM_SHARD) run("Answering missed DMs", answerMissedDms(services, answerLate, stopping.signal));
  }

  ws.on(Dispatch.MessageCreate, onCreate).on(Dispatch.MessageUpdate, onUpdate).on(Dispatch.Ready, onLogin);
  return () => {
    stopping.abort();
    ws.off(Dispatch.MessageCreate, onCreate).off(Dispatch.MessageUpdate, onUpdate).off(Dispatch.Ready, onLogin);
  };
}
