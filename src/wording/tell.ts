import { chatKind, chatRulesOf, type GameEvent, roleOf } from "../engine/index.js";
import { counted, listOf, type Theme } from "../themes/index.js";
import { companyText } from "./chats.js";
import { orderText, pickLine, SILENCED } from "./orders.js";
import { explainRefusal } from "./refusals.js";
import { resultText } from "./results.js";
import { traceText } from "./traces.js";
import {
  abilityName,
  boldAbility,
  capitalized,
  chatName,
  credits,
  escapeText,
  identityName,
  names,
  placeName,
  placeNoun,
  targetName,
  teamName,
  type Voice,
  voiceFor,
  weaponName,
  withThe,
} from "./voice.js";

/** One event for a seat, a chat or the hosts. Public events are told together, by `announce`. */
export function tell(given: Voice, event: GameEvent): string | undefined {
  const role = readerOf(given, event);
  const voice = voiceFor(given, role);
  const { theme } = voice;
  switch (event.type) {
    case "result":
      return resultText(voice, event);
    case "picked":
      return pickLine(voice, event);
    case "unpicked":
      return `${voice.name(event.by)} withdraws the ${boldAbility(voice.theme, event.ability)} pick.`;
    case "silenced":
      return SILENCED;
    case "vote-voided":
      return `${voice.name(event.target)} has left the game, so your vote is void. You may vote again, and it costs you nothing today if you do not.`;
    case "order-voided":
      return `${voice.name(event.seat)} has ${event.revived ? "come back to life" : "left the game"}, so your ${boldAbility(voice.theme, event.ability)} order is void. You may give another.`;
    case "unlocked":
      return `${boldAbility(theme, event.ability)} is now open to you. \`/role\` shows how it works.`;
    case "joined":
      return `You have joined ${withThe(teamName(theme, event.team))}, and now win with them.`;
    case "chat-joined": {
      const ends = chatRulesOf(theme, event.chat)?.interrogation ? " The chat closes at dawn." : "";
      return `In your chat, **${escapeText(chatName(theme, event.chat, voice.written))}**: ${companyText(voice, event.members, event.unnamed)}.${ends}`;
    }
    case "chat-left":
      if (event.seat !== undefined) return `${voice.name(event.seat)} is no longer in this chat.`;
      return `You are no longer in the chat **${escapeText(chatName(theme, event.chat, voice.written))}**.`;
    case "order-dropped":
      return `A host has made a change that voids your ${boldAbility(theme, event.ability)} order.`;
    case "changed":
      return `You are now **${identityName(theme, event)}**. \`/role\` shows your new card.`;
    case "order-replaced":
      return `You have only one order a night, so this one replaces your ${boldAbility(theme, event.ability)} order.`;
    case "ahead-entered":
      return `The order that you sent ahead is now given: ${orderText(voice, event.ability, event)}.`;
    case "ahead-lapsed":
      return `The ${boldAbility(theme, event.ability)} order that you sent ahead is void. ${explainRefusal(voice, event.refusal)}`;
    case "order-drawn":
      return `You gave no order and must act, so the lot gave one for you: ${orderText(voice, event.ability, event)}.`;
    case "kill-drawn":
      return `Your team had not settled its kill, which is compulsory, so the lot did: ${orderText(voice, event.ability, event)}.`;
    case "last-call": {
      const ability = boldAbility(theme, event.ability);
      const order =
        event.target === undefined
          ? `You have given no ${ability} order yet. Give one`
          : `Your ${ability} order names ${targetName(voice, event.target)}. You can still change it`;
      return `You are close to being voted out. ${order} with \`/act target:NAME ability:${event.ability}\`.`;
    }
    case "course-set":
      return `${voice.name(event.by)} has chosen **${placeName(theme, event.to)}** for you both today.`;
    case "course-voided":
      return `${voice.name(event.by)} has left the game, so their travel order is void. You may give another.`;
    case "arrived":
      return `You have arrived on **${placeName(theme, event.to)}**.`;
    case "turned-back":
      return `A blockade stopped your journey to ${placeName(theme, event.to)}. You are still where you were.`;
    case "rescued":
      return `Your ${placeNoun(theme)} was destroyed, but you escaped to **${placeName(theme, event.to)}**.`;
    case "weapon-moved":
      return `${capitalized(weaponName(theme))} is now at **${placeName(theme, event.to)}**.`;
    case "weapon-found":
      return `${capitalized(weaponName(theme))} has been found. Station it elsewhere by the next dusk, or the lot will move it.`;
    case "strike-stopped":
      return `${capitalized(weaponName(theme))} failed to destroy **${placeName(theme, event.place)}**. Someone saved the ${placeNoun(theme)}.`;
    case "shield-held":
      return `${capitalized(weaponName(theme))} came for **${placeName(theme, event.place)}**, and your order saved it.`;
    case "withstood":
      return withstoodText(theme, role, event.livesLeft);
    case "order-came-to": {
      const target = voice.name(event.target);
      const came = {
        killed: `killed ${target}`,
        "no-kill": `did not kill ${target}`,
        worked: `on ${target} worked`,
        failed: `on ${target} did not work`,
      }[event.came];
      return `Your ${boldAbility(theme, event.ability)} ${came}.`;
    }
    case "blockades":
      return `Blockaded at dusk: ${listOf(event.places.map((place) => placeName(theme, place))) || "none"}.`;
    case "traffic":
      return `${placeName(theme, event.place)} at dusk: ${names(voice, event.entered) || "nobody"} entered, and ${names(voice, event.left) || "nobody"} left.`;
    case "paid": {
      const from =
        typeof event.from === "number"
          ? `from ${voice.name(event.from)}`
          : { host: "from the host", lynch: "for the day's vote" }[event.from];
      return `You get ${credits(theme, event.amount)} ${from}, and now have ${event.balance}.`;
    }
    case "item-spent":
      return `Your ${boldAbility(theme, event.item)} stopped an attack, and is used up.`;
    case "trace":
      return traceText(voice, event);
    case "voted":
    case "unvoted":
    case "phase-began":
    case "day-ended":
    case "night-ended":
    case "died":
    case "removed":
    case "revived":
    case "disclosed":
    case "gagged":
    case "survived-lynch":
    case "investigation-report":
    case "kill-report":
    case "place-destroyed":
    case "weapon-destroyed":
    case "saved":
    case "place-saved":
    case "game-over":
      return undefined;
  }
}

/** The role in whose words it is told. A chat has a name of its own for an ability only if all its roles agree on it. */
function readerOf({ theme, cardOf }: Voice, event: GameEvent): string | undefined {
  const { audience } = event;
  if (!cardOf) return undefined;
  if (audience.to === "seat") return cardOf(audience.seat);
  if (audience.to !== "chat" || !("ability" in event) || event.ability === undefined) return undefined;
  const { ability } = event;
  const roles = theme.chats.find(({ id }) => id === chatKind(audience.chat))?.roles ?? [];
  return new Set(roles.map((role) => abilityName(theme, ability, role))).size === 1 ? roles[0] : undefined;
}

function withstoodText(theme: Theme, role: string | undefined, livesLeft: number | undefined): string {
  const survived = "You were attacked, and survived.";
  if (livesLeft === undefined) return survived;
  const passives = role === undefined ? [] : roleOf(theme, { role }).passives;
  const [own] = passives.flatMap((passive) => (passive.type === "extra-life" && passive.whenSpent) || []);
  const left = livesLeft > 0 ? counted(livesLeft, "spare life", "spare lives") : "no spare life";
  return [survived, own && escapeText(own), `You have ${left} left.`].filter(Boolean).join(" ");
}
