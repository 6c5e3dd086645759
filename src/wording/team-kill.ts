import { type Ability, isCompulsory, type Settings } from "../engine/index.js";

const AGREEMENTS: Record<Settings["teamKill"], { how: string; otherwise: string }> = {
  "no-dissent": { how: "Agree with your team on one victim.", otherwise: "If you split, nobody dies." },
  unanimous: { how: "Agree with your team on one victim.", otherwise: "Unless all of you name them, nobody dies." },
  plurality: { how: "Each of you names a victim, and the most named is the target.", otherwise: "A tie kills nobody." },
  latest: {
    how: "Choose one victim with your team. The last order that any of you sends stands, and its sender carries it out.",
    otherwise: "",
  },
};

/** An attack on one living player, with no small print. */
export function isPlainKill({ effects, target, fails, timing, combinedWith, namesRole, takesText }: Ability): boolean {
  const [{ type, on = "target", ...options } = { type: "" }, another] = effects;
  const { kind, status, count, destination } = target;
  const extras = [another, timing, namesRole, takesText, fails?.length, combinedWith?.length, count === 2, destination];
  return (
    type === "attack" &&
    on === "target" &&
    kind === "player" &&
    status === "living" &&
    !extras.some(Boolean) &&
    Object.values(options).every((option) => option === undefined || option === false)
  );
}

/** What a team's plain kill asks of a member. */
export function teamKillText(settings: Settings, ability: Ability, isAlone: boolean): string {
  const { how, otherwise } = isAlone ? { how: "Choose one victim.", otherwise: "" } : AGREEMENTS[settings.teamKill];
  const byLot = "If that is not settled by the deadline, the lot decides.";
  return `${how} ${isCompulsory(settings, ability) ? byLot : otherwise}`.trim();
}
