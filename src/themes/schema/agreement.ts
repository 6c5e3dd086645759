import type {
  Ability,
  AbilityChanges,
  ChatRules,
  Effect,
  ModifierRules,
  Passive,
  PassiveChanges,
  RoleRules,
  Ruleset,
  StatusRules,
  TargetRule,
} from "../../engine/index.js";
import type { Modifier, Role, Theme, ThemeAbility, ThemePassive, ThemeStatus } from "./theme.js";

/** Nothing here runs. The compiler names whatever the engine has and a theme cannot write, or the other way round. */
type None<Difference extends never> = Difference;

/** What only the bot's words use. */
type ForPeople =
  "name" | "called" | "purpose" | "whenSpent" | "secretNames" | "aliases" | "flavour" | "about" | "secret";

type Unshared<Engine, Written> =
  | Exclude<keyof Engine, keyof Written>
  | Exclude<keyof Written, keyof Engine | ForPeople>
  | {
      [Key in keyof Engine & keyof Written]: [Extract<Engine[Key], string>] extends [Written[Key]] ? never : Key;
    }[keyof Engine & keyof Written];

type Typed = { type: string };

/** Such as "attack.pierces". An effect may go without the `Optional` fields where they would mean nothing. */
type UnsharedByType<Engine extends Typed, Written extends Typed, Optional = never> =
  | Exclude<Engine["type"], Written["type"]>
  | Exclude<Written["type"], Engine["type"]>
  | {
      [Type in Engine["type"]]: `${Type}.${Exclude<Unshared<Extract<Engine, { type: Type }>, Extract<Written, { type: Type }>>, Optional> & string}`;
    }[Engine["type"]];

export type Agreement = [
  None<UnsharedByType<Effect, ThemeAbility["effects"][number], keyof Effect>>,
  None<UnsharedByType<Passive, ThemePassive>>,
  None<Unshared<Omit<Ability, "combinedWith">, ThemeAbility>>,
  None<Unshared<TargetRule, ThemeAbility["target"]>>,
  None<Unshared<RoleRules, Omit<Role, "dealt" | "needs">>>,
  None<Unshared<ChatRules, Theme["chats"][number]>>,
  None<Unshared<StatusRules, ThemeStatus>>,
  None<Unshared<ModifierRules, Modifier>>,
  None<Unshared<AbilityChanges, NonNullable<Modifier["abilities"]>>>,
  None<Unshared<PassiveChanges, NonNullable<Modifier["passives"]>>>,
  None<Exclude<keyof Ruleset, keyof Theme>>,
  None<Theme extends Ruleset ? never : "A theme is not a ruleset">,
];
