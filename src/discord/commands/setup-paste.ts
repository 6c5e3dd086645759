import { button, type Post, paragraphs, Refused } from "../../hosting/basics/index.js";
import { findGame, loadTable } from "../../hosting/game/index.js";
import { admitToLobby, editSetup, pasteCast } from "../../hosting/lobby/index.js";
import { MAX_PASTE_LENGTH, readPasted, withSetup } from "../../themes/index.js";
import { REFUSAL_MARK } from "../reply.js";
import type { Form, Request } from "../request.js";
import { setupPanel } from "../screens/setup.js";

/** A longer text comes back as a file. */
const MOST_QUOTED = 800;

export const PASTE_FORM: Form = {
  title: "Paste a cast",
  fields: [
    {
      id: "text",
      label: "The roles, one to a line or with commas",
      example: "2x Mafia Goon\nTown 1-Shot Vigilante\n6 VT",
      length: MAX_PASTE_LENGTH,
      required: true,
    },
  ],
};

/** Without a `gameId`, for the caller's lobby. A refusal hands the text back, since a form that was sent is gone. */
export async function paste({ hosting, caller }: Request, text: string, gameId?: number): Promise<Post> {
  let id = gameId;
  try {
    const found = await (id ? loadTable(hosting, id) : findGame(hosting, caller, "host"));
    await admitToLobby(hosting, found, caller);
    id = found.game.id;
    const pasted = readPasted(withSetup(found.theme, undefined), text);
    const { table, done } = await editSetup(hosting, caller, id, (change) => pasteCast(change, pasted));
    return setupPanel(table, caller.userId, { done });
  } catch (error) {
    if (!(error instanceof Refused)) throw error;
    const reason = `${REFUSAL_MARK} ${error.message}`;
    const controls = id ? [button("Paste again", ["paste", id]), button("Back", ["setup", id, "show"])] : [];
    const quoted = paragraphs(reason, `Here is your text, to correct and send again:\n\`\`\`\n${text}\n\`\`\``);
    if (text.length <= MOST_QUOTED && quoted.length <= 2000 && !text.includes("`")) return { text: quoted, controls };
    const files = [{ name: "cast.txt", base64: Buffer.from(text).toString("base64") }];
    return { text: paragraphs(reason, "Your text is in this file, to correct and send again."), controls, files };
  }
}
