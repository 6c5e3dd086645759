import { everyAbility, parseRoleRef, positionIn, type Seat, splitTeam, type Target } from "../engine/index.js";
import {
  everyPassive,
  type Fault,
  fold,
  type Path,
  roleCalled,
  suggestion,
  type Theme,
  type ThemeAbility,
} from "../themes/index.js";

/** Turns the names in a scenario into seats and ids, noting a fault for each that names nothing. */
export class Names {
  constructor(
    readonly theme: Theme,
    private readonly players: string[],
    private readonly faults: Fault[],
  ) {
    for (const [seat, player] of players.entries()) {
      if (fold(player) !== "nobody" && this.find(player) === seat) continue;
      faults.push({ path: ["cast", player], message: 'each player needs a name of their own, and not "nobody"' });
    }
  }

  seat(name: string, path: Path): Seat {
    const seat = this.find(name);
    if (seat < 0) this.missing("player", name, this.players, path);
    return seat;
  }

  /** The name as the cast spells it. */
  player(name: string, path: Path): string {
    return this.players[this.seat(name, path)] ?? name;
  }

  id(what: string, among: readonly { id: string }[], typed: string, path: Path): string {
    const id = typed.toLowerCase();
    const ids = [...new Set(among.map((entry) => entry.id))];
    if (!ids.includes(id)) this.missing(what, typed, ids, path);
    return id;
  }

  ability(typed: string, path: Path): string {
    return this.id("ability", this.abilities(), typed, path);
  }

  /** An ability, or a trigger that tells its results as one does. */
  source(typed: string, path: Path): string {
    const triggers = everyPassive(this.theme).flatMap((passive) =>
      passive.type === "trigger" && passive.id ? { id: passive.id } : [],
    );
    return this.id("ability", [...this.abilities(), ...triggers], typed, path);
  }

  role(typed: string, path: Path): string {
    const exact = this.theme.roles.some(({ id }) => id === typed);
    return this.id("role", this.theme.roles, exact ? typed : (roleCalled(this.theme, typed)?.id ?? typed), path);
  }

  /** "role@team", with no modifiers or argument. Play can put a role on a team that no cast could. */
  identity(typed: string, path: Path): string {
    const [seat, team] = splitTeam(typed);
    const roles = seat.split("+").map((role) => this.role(role.trim(), path));
    const known = roles.every((role) => positionIn(this.theme.roles, role) >= 0);
    if (team === undefined)
      return known ? `${roles.join("+")}@${parseRoleRef(this.theme, roles.join("+")).team}` : typed;
    return `${roles.join("+")}@${this.id("team", this.theme.teams, team.trim(), path)}`;
  }

  /** Undefined if nobody has the name. */
  seatOf(name: string): Seat | undefined {
    const seat = this.find(name);
    return seat < 0 ? undefined : seat;
  }

  /** A player may share a name with a role, so what the ability takes decides which is meant. */
  target(ability: string, typed: string, path: Path): Target {
    const named = [...this.theme.roles, ...this.theme.teams, ...(this.theme.map?.places ?? [])].map(({ id }) => id);
    const id = typed.toLowerCase();
    const seat = this.find(typed);
    const takesPlayer = this.abilities().some((other) => other.id === ability && other.target.kind === "player");
    if (seat >= 0 && (takesPlayer || !named.includes(id))) return seat;
    if (!named.includes(id)) this.missing("target", typed, takesPlayer ? this.players : named, path);
    return id;
  }

  place(typed: string, path: Path): string {
    return this.id("place", this.theme.map?.places ?? [], typed, path);
  }

  private abilities(): ThemeAbility[] {
    return everyAbility<ThemeAbility>(this.theme);
  }

  private find(name: string): number {
    const key = (text: string): string => fold(text) || text;
    return this.players.findIndex((player) => key(player) === key(name));
  }

  private missing(what: string, typed: string, options: string[], path: Path): void {
    this.faults.push({ path, message: `there is no ${what} "${typed}". ${suggestion(typed, options)}` });
  }
}
