import {
  type Ability,
  abilityOf,
  byId,
  hasEffect,
  isQuestion,
  type Passive,
  parseRoleRef,
  type RoleRef,
  roleOf,
  type SeatRole,
  type SelfView,
  type Settings,
  type View,
} from "../engine/index.js";
import {
  listOf,
  type Modifier,
  type Role,
  settingSentence,
  type Theme,
  type ThemeAbility,
  type ThemePassive,
} from "../themes/index.js";
import { hostsLines, ownName } from "./by-hand.js";
import { chatLine, chatRuleLines, companyText } from "./chats.js";
import { closedIfGameIs } from "./closed-game.js";
import { statusText, tagName } from "./conditions.js";
import { besidesGoal, goalText } from "./goals.js";
import { positionLine, watchedLines, weaponLine } from "./map.js";
import { couldComeUp } from "./open-cast.js";
import { describeAbility } from "./powers/abilities.js";
import { describePassive } from "./powers/statuses.js";
import { isPlainKill, teamKillText } from "./team-kill.js";
import { asKnownTo, perTheme } from "./theme-facts.js";
import {
  boldAbility,
  capitalized,
  flavourText,
  identityName,
  names,
  oneLine,
  type Passage,
  paragraphs,
  roleName,
  teamName,
  type Voice,
  voiceFor,
  withArticle,
} from "./voice.js";

type Seated = SeatRole<Role, Modifier>;

export function selfOf(view: View): SelfView {
  if (!view.self) throw new Error("This wording needs a player's view.");
  return view.self;
}

/** Whether the viewer has no living teammate to decide anything with. */
export function isAlone({ self, chats }: View): boolean {
  return self !== undefined && !chats.some(({ id, members }) => id === self.team && members.length > 1);
}

/** The definition behind one of the viewer's abilities. */
export function definitionOf(theme: Theme, self: SelfView, abilityId: string): ThemeAbility {
  return abilityOf(theme, self, abilityId);
}

export function roleCard(given: Voice, view: View): Passage {
  const { settings } = view;
  const self = selfOf(view);
  const voice = voiceFor(given, self.role);
  const { theme } = voice;
  const seat = roleOf(theme, self);
  const held = self.abilities
    .map((it) => ({ ...it, ability: definitionOf(theme, self, it.id) }))
    .filter(({ source, ability }) => source !== "item" && (source !== "team" || comesUp(settings, ability)));
  const abilities = held.map(({ source, ability, usesLeft }) => {
    const line = abilityLine(
      theme,
      settings,
      source === "gift" ? { ...ability, uses: usesLeft } : ability,
      source === "team",
      isAlone(view),
    );
    const carrier =
      source === "team" && ability.target.kind !== "place" && !isAlone(view)
        ? ", and add `carrier:NAME` to choose who goes"
        : "";
    return `${source === "gift" ? "(A gift) " : ""}${line} Type ${commandFor(theme, self, ability)}${carrier}.`;
  });
  const from = (...sources: string[]): Ability[] =>
    held.flatMap((it) => (sources.includes(it.source) ? it.ability : []));
  const inChat = view.chats.some(({ id }) => id !== self.team);
  return {
    title: `Your role: ${ownName(voice, self.seat)}${identityName(theme, self)}`,
    text: paragraphs([
      purposeOf(seat, self.team),
      flavourText(voice.written?.card(self.seat)?.flavour) || flavourOf(seat),
      powers(
        [
          ...abilities,
          ...limitLines(theme, settings, from("role", "gift"), from("team")),
          ...passivesOn(theme, seat).map((passive) => passiveLine(theme, passive)),
          ...tagLines(theme, seat.tags),
          ...deflectionLines(theme, seat),
        ],
        inChat ? "You have no power but your chat, your voice and your vote." : undefined,
      ),
      hostsLines(voice, self),
      goalText(theme, settings, seat, byId(theme.teams, self.team), seat.abilities, couldComeUp(theme, view)),
      [
        ...knowledge(voice, view, seat),
        positionLine(theme, view),
        ...watchedLines(voice, view),
        view.map?.weapon?.at ? weaponLine(theme, view) : "",
      ]
        .filter(Boolean)
        .join("\n"),
      (theme.tableRules ?? []).map(oneLine).join(" "),
    ]),
  };
}

/** Said of every role alike, so that it singles out none. */
const hasSecrets = perTheme(
  (theme) =>
    theme.tags.some(({ secret }) => secret) ||
    theme.roles.some(({ abilities, passives }) => [...abilities, ...passives].some(({ secret }) => secret)),
);

/** What anybody may read of a role, or of any seat: "1-shot macho cop@mafia". */
export function describeRole(
  given: Theme,
  settings: Settings,
  ref: RoleRef,
  secrets: "shown" | "hidden" = "hidden",
): Passage {
  const dealt = parseRoleRef(given, ref);
  const theme = asKnownTo(given, dealt.role);
  const seat = roleOf(theme, dealt);
  const team = byId(theme.teams, dealt.team);
  const shown = ({ secret }: { secret?: boolean }): boolean => secrets === "shown" || !secret;
  const withholds = secrets === "hidden" && hasSecrets(theme);
  const inTeamChat = team.kind === "mafia" && !seat.passivesByType.has("estranged");
  const own = seat.abilities.filter(shown).map((ability) => (secrets === "shown" ? ability : inPublic(ability)));
  const shared = (inTeamChat ? team.abilities : []).filter((ability) => shown(ability) && comesUp(settings, ability));
  const otherTeams = theme.teams
    .filter(({ id }) => id !== team.id && seat.parts.every(({ role }) => [role.team, ...role.alsoTeams].includes(id)))
    .map(({ id }) => teamName(theme, id));
  return {
    title: identityName(theme, dealt),
    text: paragraphs([
      withholds ? "" : purposeOf(seat, team.id),
      flavourOf(seat),
      powers(
        [
          ...own.map((ability) => abilityLine(theme, settings, ability, false)),
          ...shared.map((ability) => abilityLine(theme, settings, ability, true)),
          ...limitLines(theme, settings, own, shared),
          ...passivesOn(theme, seat)
            .filter(shown)
            .map((passive) => passiveLine(theme, passive)),
          ...tagLines(
            theme,
            seat.tags.filter((tag) => shown(byId(theme.tags, tag))),
          ),
          ...(secrets === "shown" ? deflectionLines(theme, seat) : []),
          ...chatRuleLines(theme, settings, seat, inTeamChat),
          ...(seat.seems
            ? [
                `Your own card says that you are ${withArticle(roleName(theme, seat.seems))}, and your teammates think so too. Investigations and your death show the truth.`,
              ]
            : []),
        ],
        withholds ? "You have no power that is public." : undefined,
      ),
      withholds ? "Secret powers, if this role has any, are left out." : "",
      goalText(theme, settings, seat, team, own),
      [
        ...seat.parts.flatMap(({ role, argument }) =>
          argument === undefined && role.argument ? ARGUMENTS[role.argument](role.id) : [],
        ),
        otherTeams.length > 0 ? `This role can also be dealt to ${listOf(otherTeams, "or")}.` : "",
      ]
        .filter(Boolean)
        .join(" "),
    ]),
  };
}

const ARGUMENTS: Record<NonNullable<Role["argument"]>, (id: string) => string> = {
  group: (id) => `A host makes separate groups with a number, as in \`${id}(2)\`.`,
  role: (id) => `A host names the role in brackets, as in \`${id}(ROLE)\`.`,
  roles: (id) => `A host can choose other abilities by naming their roles, as in \`${id}(ROLE, ROLE)\`.`,
  player: () => "",
  text: (id) => `A host can write a fact for the card instead, as in \`${id}(TEXT)\`.`,
};

function comesUp({ nights }: Settings, { when }: Ability): boolean {
  return nights !== false || when.phase !== "night";
}

function inPublic(ability: ThemeAbility): ThemeAbility {
  if (!ability.secretNames) return ability;
  const effects = ability.effects.map((it) =>
    it.type === "detect" ? { ...it, names: undefined, opens: undefined } : it,
  );
  return { ...ability, effects };
}

/** It may tell of secret powers, so it is left out wherever they are. It does not hold on a side that the role was not made for. */
function purposeOf({ parts }: Seated, team: string): string {
  const atHome = parts.filter(({ role }) => role.team === team || role.alsoTeams.includes(team));
  return oneLine(atHome.flatMap(({ role }) => role.purpose ?? []).join(" "));
}

function flavourOf({ parts }: Seated): string {
  return flavourText(parts.flatMap(({ role }) => role.flavour || []).join(" "));
}

function powers(lines: string[], none = "You have no power but your voice and your vote."): string {
  return lines.length > 0 ? lines.map((line) => `- ${line}`).join("\n") : none;
}

/** Of these, the engine heeds only the first that applies. */
const FIRST_COUNTS: ThemePassive["type"][] = ["guards", "vote-weight", "reads-as", "ghost", "shows-as"];

const bondsOf = perTheme((theme) =>
  theme.roles.flatMap(({ id, passives }) =>
    passives.flatMap((bond) =>
      bond.type === "travels-with" ? [{ partner: bond.role, bond: { ...bond, role: id, called: undefined } }] : [],
    ),
  ),
);

/** Those that can do anything. Travelling together binds both roles, whichever of them has the passive. */
function passivesOn(theme: Theme, { passives, ids }: Seated): ThemePassive[] {
  const shadowed = ({ type }: ThemePassive, at: number): boolean =>
    FIRST_COUNTS.includes(type) &&
    passives.slice(0, at).some((other) => other.type === type && !other.if && !other.during);
  const onNobody = (passive: Passive): boolean =>
    passive.type === "trigger" && passive.effects.every(({ among }) => among?.seats?.length === 0);
  const bonds = bondsOf(theme)
    .filter(
      ({ partner, bond }) =>
        ids.includes(partner) && !passives.some((own) => own.type === "travels-with" && own.role === bond.role),
    )
    .map(({ bond }) => bond);
  return [
    ...passives.filter((passive, at) => !shadowed(passive, at) && !onNobody(passive)).flatMap(besidesGoal),
    ...bonds,
  ];
}

/** A question that another role deflects is answered under the name that was asked. */
function deflectionLines(theme: Theme, { abilities, ids }: Seated): string[] {
  const asks = abilities.filter(
    (it) =>
      it.target.kind === "player" && it.target.status !== "dead" && !it.undeflectable && it.effects.some(isQuestion),
  );
  // Whether the role is in this game may itself be a secret, so it goes by the theme.
  const isPossible = theme.roles.some(
    (role) => !ids.includes(role.id) && role.abilities.some((it) => hasEffect(it, "deflect")),
  );
  if (asks.length === 0 || !isPossible) return [];
  const which = listOf(asks.map(({ id }) => boldAbility(theme, id)));
  return [`${which} can be deflected onto another player. You are not told, and the answer is then about them.`];
}

function tagLines(theme: Theme, tags: string[]): string[] {
  return tags.length > 0 ? [`You are ${listOf(tags.map((tag) => tagName(theme, tag)))}.`] : [];
}

function abilityLine(theme: Theme, settings: Settings, ability: ThemeAbility, ofTeam: boolean, alone = false): string {
  const gist = ofTeam && isPlainKill(ability) ? teamKillText(settings, ability, alone) : undefined;
  const rules = describeAbility(closedIfGameIs(theme, settings), ability, ofTeam, gist);
  if (!ofTeam || gist || alone) return rules;
  if (ability.target.kind === "place") return `${rules} Your team decides this together.`;
  if (settings.teamKill === "latest")
    return `${rules} Your team has one such order between you: the last one sent stands, and its sender carries it out unless it names a teammate.`;
  const agreement = hasEffect(ability, "attack") ? ` ${settingSentence(settings, "teamKill")}` : "";
  return `${rules} Your team decides this together, and one of you carries it out.${agreement}`;
}

/** What `multitasking` means for these abilities, if anything. */
function limitLines(theme: Theme, { multitasking = "all" }: Settings, own: Ability[], shared: Ability[]): string[] {
  const limited = own.filter(({ when, free, timing }) => when.phase !== "day" && !free && timing === undefined);
  if (multitasking === "all" || limited.length === 0) return [];
  const choices = listOf(limited.map(({ id }) => boldAbility(theme, id)));
  const carrying = {
    teams: "You may give an order of your own and carry out your team's in the same night.",
    off: "On a night when you carry out your team's order, your own lapses and is not spent.",
  }[multitasking];
  return [
    ...(limited.length > 1
      ? [`You can use only one of ${choices} each night. A second order replaces the first.`]
      : []),
    ...(shared.length > 0 ? [carrying] : []),
  ];
}

function passiveLine(theme: Theme, passive: ThemePassive): string {
  const rule = describePassive(theme, passive);
  if (passive.called) return `**${oneLine(passive.called)}**${passive.secret ? " (secret)" : ""}: ${rule}`;
  return `${passive.secret ? "(Secret) " : ""}${rule}`;
}

const PLACEHOLDERS: Record<Ability["target"]["kind"], string> = {
  player: "NAME",
  role: "ROLE",
  place: "PLACE",
  team: "TEAM",
  none: "",
};

/** The ability is named only when another of the player's could be meant, or when nothing else is. */
export function commandFor(theme: Theme, self: SelfView, ability: ThemeAbility): string {
  const { when, target, namesRole, takesText } = ability;
  const rivals = self.abilities.filter(({ id }) => {
    const other = definitionOf(theme, self, id).when.phase;
    return other === when.phase || other === "any" || when.phase === "any";
  });
  const options = [
    target.kind !== "none" && `target:${PLACEHOLDERS[target.kind]}`,
    (target.count === 2 || target.destination) && "second:NAME",
    (rivals.length > 1 || target.kind === "none" || (ability.timing === "instant" && self.abilities.length > 1)) &&
      `ability:${ability.id}`,
    (namesRole || hasEffect(ability, "mimic")) && "as:ROLE",
    takesText && "text:MESSAGE",
  ];
  return `\`/act ${options.filter(Boolean).join(" ")}\``;
}

/** "**Your target:** Bob." */
export function markedLines(voice: Voice, { marked = [] }: SelfView): string[] {
  return [...new Set(marked.map(({ status }) => status))].map((status) => {
    const seats = marked.filter((mark) => mark.status === status).map(({ seat }) => seat);
    return `**${capitalized(statusText(voice.theme, status))}:** ${names(voice, seats)}.`;
  });
}

function knowledge(voice: Voice, view: View, { parts }: Seated): string[] {
  const self = selfOf(view);
  const written = parts.flatMap(({ role, argument }) =>
    role.argument === "text" && argument ? `**You have been told:** ${oneLine(argument)}` : [],
  );
  const known = view.seats.filter(
    ({ seat, status, role, team }) =>
      seat !== self.seat &&
      status === "alive" &&
      (role || team) &&
      !view.chats.some(({ members }) => members.includes(seat)),
  );
  return [
    ...written,
    ...markedLines(voice, self),
    ...view.chats.map((chat) => chatLine(voice, view, chat)),
    known.length > 0 && !view.outcome ? `**You know:** ${companyText(voice, known)}.` : "",
  ];
}
