import { button, type Post, paragraphs, Refused } from "../../hosting/basics/index.js";
import { changeGame, onlyGame, type Table } from "../../hosting/game/index.js";
import { isComplete, orderMeant, orderOffer, readOrder } from "../../hosting/plain/index.js";
import { giveOrder, type TypedOrder, typedFrom, usableAbilities } from "../../hosting/play/index.js";
import { escapeText } from "../../wording/index.js";
import { REFUSAL_MARK } from "../reply.js";
import type { Request } from "../request.js";

const MOST_EXPLAINED = 5;

export interface OrderAnswer {
  post: Post;
  /** Otherwise the message may have been meant for a chat or the hosts. */
  isSurelyOrder: boolean;
}

/** Gives the order in a DM if it is plain and can be taken back, and otherwise asks. Undefined if it is no order. */
export async function answerOrder(
  request: Request,
  playing: Table[],
  text: string,
  { mayGive, onGiven }: { mayGive: boolean; onGiven(): void },
): Promise<OrderAnswer | undefined> {
  const { hosting, caller } = request;
  const written = readOrder(text);
  if (!written) return undefined;
  const { game: typedGame } = written.options;
  if (written.isCommand && playing.length === 0) throw new Refused("You are not playing in a game that is under way.");
  const tables = typedGame && playing.length > 0 ? [onlyGame(playing, "player", typedGame)] : playing;
  const meanings = tables.map((table) => ({ table, ...orderMeant(table, caller.userId, written) }));
  const readings = meanings.flatMap((it) => it.readings);
  const [only, another] = readings;
  if (only && !another && only.isPlain && !only.ability.final && isComplete(only) && mayGive) {
    const { game } = only.table;
    const done = await changeGame(hosting, game.id, caller, (change) =>
      giveOrder(change, caller.userId, typedFrom(change, only.ability, only.aim)),
    );
    onGiven();
    const text = playing.length > 1 ? `${done}\n-# ${escapeText(game.title)}` : done;
    return { post: { text, controls: [button("Change or withdraw", ["act", game.id])] }, isSurelyOrder: true };
  }
  const isSurelyOrder = written.isCommand || readings.some(({ isPlain }) => isPlain);
  if (only) return { post: orderOffer(readings, caller.interactionId, playing.length > 1), isSurelyOrder };
  const tried = meanings.flatMap(({ table, attempt }) => (attempt ? { table, attempt } : [])).slice(0, MOST_EXPLAINED);
  if (tried.length === 0) return undefined;
  const reasons: string[] = [];
  for (const { table, attempt } of tried) {
    const reason = await whyNot(request, table, attempt);
    reasons.push(playing.length > 1 ? `${reason}\n-# ${escapeText(table.game.title)}` : reason);
  }
  const controls = tried
    .filter(({ table }) => usableAbilities(table, caller.userId).length > 0)
    .map(({ table: { game } }) =>
      button(playing.length > 1 ? `Act: ${game.title}` : "Act", ["act", game.id], "primary"),
    );
  return { post: { text: `${REFUSAL_MARK} ${paragraphs(...reasons)}`, controls }, isSurelyOrder };
}

/** The refusal that `/act` would give. The attempt is always rolled back, so nothing is ordered by a guess. */
function whyNot({ hosting, caller }: Request, { game }: Table, attempt: TypedOrder): Promise<string> {
  return changeGame(hosting, game.id, caller, (change): string => {
    giveOrder(change, caller.userId, attempt);
    throw new Refused("I could not make an order of that, so I have given none.");
  }).catch((error: unknown) => {
    if (!(error instanceof Refused)) throw error;
    return error.message;
  });
}
