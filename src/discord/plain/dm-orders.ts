import { button, type Post, paragraphs, Question, Refused } from "../../hosting/basics/index.js";
import { changeGame, onlyGame, type Table } from "../../hosting/game/index.js";
import {
  isComplete,
  type OrderMeant,
  orderMeant,
  orderOffer,
  readOrder,
  type WrittenOrder,
} from "../../hosting/plain/index.js";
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

interface Giving {
  mayGive: boolean;
  onGiven(): void;
}

/** Gives the order in a DM if it is plain and can be taken back, and otherwise asks. Undefined if it is no order. */
export async function answerOrder(
  request: Request,
  playing: Table[],
  text: string,
  giving: Giving,
): Promise<OrderAnswer | undefined> {
  const written = readOrder(text);
  if (!written) return undefined;
  try {
    return await answerWritten(request, playing, written, giving);
  } catch (error) {
    const post = error instanceof Question && offerAfter(error, request, playing, written);
    if (!post) throw error;
    return { post, isSurelyOrder: true };
  }
}

/** A question about one of the options, with a button for the order that each answer would give. */
function offerAfter(
  { message, typed, readings }: Question,
  { caller }: Request,
  playing: Table[],
  written: WrittenOrder,
): Post | undefined {
  const orders = readings.flatMap(({ text }) => {
    const entries = Object.entries(written.options).map(([name, value]) => [name, value === typed ? text : value]);
    try {
      return meaningsOf(playing, caller.userId, { ...written, options: Object.fromEntries(entries) }).flatMap(
        (it) => it.readings,
      );
    } catch (error) {
      if (error instanceof Refused) return [];
      throw error;
    }
  });
  if (orders.length === 0) return undefined;
  const offer = orderOffer(orders, caller.interactionId, playing.length > 1);
  return { ...offer, text: paragraphs(message, offer.text) };
}

function meaningsOf(playing: Table[], userId: string, written: WrittenOrder): (OrderMeant & { table: Table })[] {
  const { game } = written.options;
  const tables = game && playing.length > 0 ? [onlyGame(playing, "player", game)] : playing;
  return tables.map((table) => ({ table, ...orderMeant(table, userId, written) }));
}

async function answerWritten(
  request: Request,
  playing: Table[],
  written: WrittenOrder,
  { mayGive, onGiven }: Giving,
): Promise<OrderAnswer | undefined> {
  const { hosting, caller } = request;
  if (written.isCommand && playing.length === 0) throw new Refused("You are not playing in a game that is under way.");
  const meanings = meaningsOf(playing, caller.userId, written);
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
    const refusal = await whyNot(request, table, attempt);
    const post = refusal instanceof Question && offerAfter(refusal, request, playing, written);
    if (post) return { post, isSurelyOrder: true };
    const reason = refusal.message;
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
function whyNot({ hosting, caller }: Request, { game }: Table, attempt: TypedOrder): Promise<Refused> {
  return changeGame(hosting, game.id, caller, (change): Refused => {
    giveOrder(change, caller.userId, attempt);
    throw new Refused("I could not make an order of that, so I have given none.");
  }).catch((error: unknown) => {
    if (!(error instanceof Refused)) throw error;
    return error;
  });
}
