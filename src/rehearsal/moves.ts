import type { Input, Seat, Target } from "../engine/index.js";
import type { Game } from "../hosting/game/index.js";
import { playerAt } from "../hosting/game/index.js";
import type { OptionValue } from "../stand-in/index.js";
import { DM } from "./server.js";

export interface TypedCommand {
  userId: string;
  /** A channel's id, or `DM`. */
  place: string;
  command: string;
  options: Record<string, OptionValue>;
}

/** The slash command that stands for an input, from the person who would type it and where they would. */
export function commandFor(game: Game, input: Exclude<Input, { type: "deadline" | "majority-hour" }>): TypedCommand {
  const idOf = (seat: Seat): string => playerAt(game, seat).userId;
  const typed = (target: Target): string => (typeof target === "number" ? playerAt(game, target).username : target);
  const inChannel = (userId: string, command: string, options = {}): TypedCommand => ({
    userId,
    place: game.channelId,
    command,
    options,
  });
  const byDm = (by: Seat, command: string, options = {}): TypedCommand => ({
    userId: idOf(by),
    place: DM,
    command,
    options,
  });
  const [hostId = ""] = game.hostIds;
  switch (input.type) {
    case "vote":
      if (input.target === "nobody") return inChannel(idOf(input.by), "nolynch");
      return inChannel(idOf(input.by), "vote", { player: idOf(input.target) });
    case "unvote":
      return inChannel(idOf(input.by), "unvote");
    case "act":
      return byDm(input.by, "act", {
        ...(input.target !== undefined && { target: typed(input.target) }),
        ability: input.ability,
        ...(input.second !== undefined && { second: typed(input.second) }),
        ...(input.carrier !== undefined && { carrier: typed(input.carrier) }),
        ...(input.as !== undefined && { as: input.as }),
        ...(input.text !== undefined && { text: input.text }),
      });
    case "withdraw":
      return byDm(input.by, "withdraw", { ability: input.ability });
    case "travel":
      return byDm(input.by, "travel", { planet: input.to });
    case "buy":
      return byDm(input.by, "shop", { buy: input.item });
    case "give":
      return byDm(input.by, "give", { player: typed(input.to), credits: input.credits });
    case "award":
      return inChannel(hostId, "host award", { player: typed(input.to), credits: input.credits });
    case "revive":
      return inChannel(hostId, "host revive", { player: typed(input.seat) });
    case "remove":
      return inChannel(hostId, "host remove", {
        player: typed(input.seat),
        ...(input.misconduct && { misconduct: true }),
      });
    default:
      throw new Error(`No scenario or bot makes a host's change by hand, such as this ${input.type}.`);
  }
}
