import {
  byId,
  hasEffect,
  hasPassive,
  parseRoleRef,
  passivesOf,
  type RoleRef,
  type SelfView,
  type Settings,
  type View,
} from "../engine/index.js";
import { listOf, type Role, settingSentence, type Team, type Theme, type ThemeAbility } from "../themes/index.js";
import { describeAbility } from "./abilities.js";
import { tagName } from "./conditions.js";
import { positionLine, weaponLine } from "./map.js";
import { describePassive } from "./passives.js";
import {
  chatName,
  escapeText,
  identityName,
  type Passage,
  roleName,
  roleNames,
  teamName,
  type Voice,
} from "./voice.js";

export function selfOf(view: View): SelfView {
  if (!view.self) throw new Error("This wording needs a player's view.");
  return view.self;
}

/** The definition behind one of the viewer's abilities. */
export function definitionOf(theme: Theme, self: SelfView, abilityId: string): ThemeAbility {
  const source = self.abilities.find(({ id }) => id === abilityId)?.source;
  if (source === "item") return byId(theme.shop?.items ?? [], abilityId);
  return byId(
    source === "team" ? byId(theme.teams, self.team).abilities : byId(theme.roles, self.role).abilities,
    abilityId,
  );
}

export function roleCard(voice: Voice, view: View): Passage {
  const { theme } = voice;
  const self = selfOf(view);
  const role = byId(theme.roles, self.role);
  const abilities = self.abilities
    .filter(({ source }) => source !== "item")
    .map(({ id, source }) => {
      const ability = definitionOf(theme, self, id);
      return `${abilityLine(theme, view.settings, ability, source === "team")} ${howToType(theme, self, ability)}`;
    });
  return {
    title: `Your role: ${identityName(theme, self)}`,
    text: paragraphs([
      flavourOf(role),
      powers([
        ...abilities,
        ...passivesOn(theme, role).map((passive) => passiveLine(theme, passive)),
        ...tagLines(theme, role),
      ]),
      goal(theme, view.settings, role, byId(theme.teams, self.team)),
      [...acquaintances(voice, view), positionLine(theme, view), view.map?.weapon?.at ? weaponLine(theme, view) : ""]
        .filter(Boolean)
        .join("\n"),
    ]),
  };
}

/** What anybody may read of a role. */
export function describeRole(
  theme: Theme,
  settings: Settings,
  ref: RoleRef,
  secrets: "shown" | "hidden" = "hidden",
): Passage {
  const dealt = parseRoleRef(theme, ref);
  const role = byId(theme.roles, dealt.role);
  const team = byId(theme.teams, dealt.team);
  const shown = ({ secret }: { secret: boolean }): boolean => secrets === "shown" || !secret;
  // Said of every role alike, so that it singles out none.
  const withholds = theme.roles.some(({ abilities, passives }) => ![...abilities, ...passives].every(shown));
  const inTeamChat = team.kind === "mafia" && !hasPassive(theme, dealt, "estranged");
  const chats = theme.chats.filter(({ roles, opensLater }) => !opensLater && roles.includes(role.id));
  const otherTeams = [role.team, ...role.alsoTeams].filter((id) => id !== team.id).map((id) => teamName(theme, id));
  return {
    title: identityName(theme, dealt),
    text: paragraphs([
      flavourOf(role),
      powers(
        [
          ...role.abilities.filter(shown).map((ability) => abilityLine(theme, settings, ability, false)),
          ...(inTeamChat ? team.abilities : [])
            .filter(shown)
            .map((ability) => abilityLine(theme, settings, ability, true)),
          ...passivesOn(theme, role)
            .filter(shown)
            .map((passive) => passiveLine(theme, passive)),
          ...tagLines(theme, role),
          ...(inTeamChat ? ["You share a chat with your team."] : []),
          ...chats.map(({ roles }) => `You share a chat with ${chatPartners(theme, role, roles)}.`),
        ],
        withholds ? "You have no power that is public." : undefined,
      ),
      withholds ? "Secret powers, if this role has any, are left out." : "",
      goal(theme, settings, { ...role, abilities: role.abilities.filter(shown) }, team),
      otherTeams.length > 0 ? `This role can also be dealt to ${listOf(otherTeams, "or")}.` : "",
    ]),
  };
}

function chatPartners(theme: Theme, role: Role, roles: string[]): string {
  const others = roles.filter((id) => id !== role.id);
  return others.length > 0 ? roleNames(theme, others, "and") : `every other ${roleName(theme, role.id)}`;
}

export function paragraphs(parts: readonly string[]): string {
  return parts.filter(Boolean).join("\n\n");
}

function flavourOf({ flavour }: Role): string {
  return flavour && `_${escapeText(flavour.replace(/\s+/g, " "))}_`;
}

function powers(lines: string[], none = "You have no power but your voice and your vote."): string {
  return lines.length > 0 ? lines.map((line) => `- ${line}`).join("\n") : none;
}

/** Travelling together binds both roles, whichever of them has the passive. */
function passivesOn(theme: Theme, role: Role): Role["passives"] {
  const bonds = theme.roles.flatMap(({ id, passives }) =>
    passives.flatMap((bond) => (bond.type === "travels-with" && bond.role === role.id ? [{ ...bond, role: id }] : [])),
  );
  const own = passivesOf(theme, { role: role.id }, "travels-with");
  return [...role.passives, ...bonds.filter((bond) => !own.some((other) => other.role === bond.role))];
}

function tagLines(theme: Theme, { tags }: Role): string[] {
  return tags.length > 0 ? [`You are ${listOf(tags.map((tag) => tagName(theme, tag)))}.`] : [];
}

function abilityLine(theme: Theme, settings: Settings, ability: ThemeAbility, ofTeam: boolean): string {
  const rules = describeAbility(theme, ability, ofTeam);
  if (!ofTeam) return rules;
  if (ability.target.kind === "place") return `${rules} Your team decides this together.`;
  const agreement = hasEffect(ability, "attack") ? ` ${settingSentence(settings, "teamKill")}` : "";
  return `${rules} Your team decides this together, and one of you carries it out.${agreement}`;
}

function passiveLine(theme: Theme, passive: Role["passives"][number]): string {
  return `${passive.secret ? "(Secret) " : ""}${describePassive(theme, passive)}`;
}

function howToType(theme: Theme, self: SelfView, ability: ThemeAbility): string {
  return `Type ${commandFor(theme, self, ability)}.`;
}

/** The ability is named only when another of the player's could be meant. */
export function commandFor(theme: Theme, self: SelfView, ability: ThemeAbility): string {
  const { phase } = ability.when;
  const rivals = self.abilities.filter(({ id }) => {
    const other = definitionOf(theme, self, id).when.phase;
    return other === phase || other === "any" || phase === "any";
  });
  const target = { player: "NAME", role: "ROLE", place: "PLACE", team: "TEAM" }[ability.target.kind];
  const options = [
    `target:${target}`,
    rivals.length > 1 && `ability:${ability.id}`,
    hasEffect(ability, "mimic") && "as:ROLE",
  ];
  return `\`/act ${options.filter(Boolean).join(" ")}\``;
}

function goal(theme: Theme, settings: Settings, role: Role, team: Team): string {
  if (team.kind === "solo") {
    const byLynch = hasPassive(theme, { role: role.id }, "wins-if-lynched");
    const orJoining = role.abilities.some((ability) => hasEffect(ability, "join"))
      ? ", or with any team that you join"
      : "";
    return `**You win** alone, ${byLynch ? "by getting yourself lynched" : "as the last player alive"}${orJoining}.`;
  }
  const sooner =
    team.kind === "mafia" && settings.win === "parity"
      ? ", or once your team equals or outnumbers the town"
      : team.winsLastPair
        ? `, or when ${hasPassive(theme, { role: role.id }, "uncounted") ? "one teammate who counts" : "one of you"} is left with one townsperson`
        : "";
  const proviso = sooner && theme.teams.some(({ kind }) => kind === "solo") ? " and no solo player lives" : "";
  return `**You win** with your team (${teamName(theme, team.id)}), alive or dead, when every other side is gone${sooner}${proviso}.`;
}

function acquaintances(voice: Voice, view: View): string[] {
  const { seat: own } = selfOf(view);
  const described = (seats: number[]): string =>
    listOf(seats.map((seat) => `${voice.name(seat)} is ${identityName(voice.theme, view.seats[seat] ?? {})}`));
  const chats = view.chats.map(({ id, members }) => {
    const others = members.filter((seat) => seat !== own);
    const company = others.length > 0 ? described(others) : "you are its only living member";
    return `**Your chat, ${escapeText(chatName(voice.theme, id))}:** ${company}.`;
  });
  const known = view.seats
    .filter(({ seat, status, role, team }) => seat !== own && status === "alive" && (role || team))
    .map(({ seat }) => seat)
    .filter((seat) => !view.chats.some(({ members }) => members.includes(seat)));
  return known.length > 0 && !view.outcome ? [...chats, `**You know:** ${described(known)}.`] : chats;
}
