import type { Input, InputOf } from "../engine/index.js";
import { isGagged, playerAt, publicView, type Table } from "../hosting/game/index.js";
import type { Message, Outcome } from "../stand-in/index.js";
import { refusalIn, type Server } from "./server.js";

type Voting = InputOf<"vote" | "unvote">;

/** Whether this is the vote of a player who cannot post today, and so cannot type a command in the channel. */
export function needsBallot(table: Table, input: Input): input is Voting {
  if (input.type !== "vote" && input.type !== "unvote") return false;
  return table.game.status === "running" && isGagged(publicView(table).seats[input.by]);
}

/** Votes through the pinned tally's button. A choice that the ballot does not offer counts as refused. */
export async function voteByBallot({ stage, townId }: Server, { game }: Table, input: Voting): Promise<Outcome> {
  const { discord } = stage;
  const { userId } = playerAt(game, input.by);
  const press = (messages: Message[], label: string): Promise<Outcome> | undefined => {
    const found = controlsIn(messages).find(({ control }) => "label" in control && control.label === label);
    return found && stage.act(() => discord.press(userId, found.messageId, found.id));
  };
  const opened = await press(
    discord.messages(townId).filter(({ pinned }) => pinned),
    "Vote",
  );
  if (!opened) throw new Error("The pinned tally has no Vote button.");
  if (!opened.reply || refusalIn(opened)) return opened;
  const ballot = [opened.reply];
  const missing: Outcome = { ...opened, interactionId: undefined, refused: "The ballot has no such choice." };
  if (input.type === "unvote") return press(ballot, "Take back my vote") ?? missing;
  if (input.target === "nobody") return press(ballot, "Vote for nobody") ?? missing;
  const value = `<@${playerAt(game, input.target).userId}>`;
  const menu = controlsIn(ballot).find(
    ({ control }) => "options" in control && control.options.some((option) => option.value === value),
  );
  return menu ? stage.act(() => discord.select(userId, menu.messageId, menu.id, [value])) : missing;
}

type Control = Message["components"][number]["components"][number];

function controlsIn(messages: Message[]): { messageId: string; id: string; control: Control }[] {
  return messages.flatMap(({ id: messageId, components }) =>
    components
      .flatMap((row) => row.components)
      .flatMap((control) => ("custom_id" in control ? [{ messageId, id: control.custom_id, control }] : [])),
  );
}
