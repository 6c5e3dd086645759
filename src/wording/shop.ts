import { byId, type View } from "../engine/index.js";
import { listOf, type Theme } from "../themes/index.js";
import { sideText } from "./conditions.js";
import { dialectOf } from "./dialect.js";
import { abilityRules } from "./powers/abilities.js";
import { scheduleText } from "./powers/schedule.js";
import { boldAbility, credits, escapeText, type Voice, weaponName } from "./voice.js";

/** What an item does, in Markdown, without its name or price. */
export function describeItem(theme: Theme, id: string): string {
  const item = byId(theme.shop?.items ?? [], id);
  const limit = theme.map?.weapon
    ? ` It is no help against ${weaponName(theme)}${hasPatrols(theme) ? " or a patrol" : ""}.`
    : "";
  const shield = item.stopsAttack ? `Stops one attack on you. It needs no order.${limit}` : "";
  const order =
    item.effects.length > 0
      ? `An order for ${scheduleText(item.when).replace("every", "any")}, spent whether or not it works. ${abilityRules(theme, item)}`
      : "";
  return [escapeText(item.flavour), shield, order].filter(Boolean).join(" ");
}

function hasPatrols({ map }: Theme): boolean {
  return map?.places.some(({ effects }) => effects.some(({ type }) => type === "patrol")) ?? false;
}

export function shopLines({ theme }: Voice, view: View): string[] {
  const items = (theme.shop?.items ?? []).map(
    ({ id, price }) => `${boldAbility(theme, id)} (${credits(theme, price)}): ${describeItem(theme, id)}`,
  );
  return [walletLine(theme, view), ...items, ...rewardLines(theme)].filter(Boolean);
}

export function walletLine(theme: Theme, view: View): string {
  const wallet = view.self?.wallet;
  if (!wallet) return "";
  const items = wallet.inventory.map(
    ({ item, count }) => `${boldAbility(theme, item)}${count > 1 ? ` ×${count}` : ""}`,
  );
  return `You have ${listOf([`**${credits(theme, wallet.credits)}**`, ...items])}.`;
}

export function confirmPurchase({ theme }: Voice, view: View, item: string): string {
  const usable = byId(theme.shop?.items ?? [], item).effects.length > 0;
  const how = usable ? `Use it with \`/act ability:${item}\`.` : "It works by itself.";
  return `You bought ${boldAbility(theme, item)}. ${how} ${walletLine(theme, view)}`;
}

export function rewardLines(theme: Theme): string[] {
  return (theme.shop?.rewards ?? []).map(({ teams, to, credits: amount }) => {
    const who = to === "voters" ? "voted for them" : "did not vote for them";
    const members = teams.map((team) => escapeText(byId(theme.teams, team).member ?? ""));
    const whom = members.every((it) => /^an? /.test(it)) ? listOf(members, "or") : `someone ${sideText(theme, teams)}`;
    return `When ${whom} is ${dialectOf(theme).lynched}, each living player who ${who} gets ${credits(theme, amount)}.`;
  });
}

/** For the opening post. */
export function shopRules(theme: Theme): string[] {
  if (!theme.shop) return [];
  return [
    ...rewardLines(theme),
    "Buy items in private with `/shop`. Players who share a chat may pay each other with `/give`.",
  ];
}
