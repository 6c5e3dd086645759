import type { AbilityView, Aim } from "../../engine/index.js";
import { abilityName, orderText, voiceFor } from "../../wording/index.js";
import { button, type Control, type Named, type Post, paragraphs, Refused } from "../basics/index.js";
import type { Table } from "../game/index.js";
import { playerOptions, voiceOf } from "../game/index.js";
import { alphabetical, menusOf, pagedPicker, picker } from "./order-controls.js";
import { among, roleOptions, secondOptions, targetOptions } from "./targets.js";

const AT_ONCE = "It takes effect at once, and cannot be taken back.";

/**
 * What has been chosen so far travels in the controls' ids, so nothing is stored and a restart loses nothing. It goes
 * by position, as an id has only 100 characters.
 */
export function draftId(table: Table, { id, takes }: AbilityView, { target, second, as }: Aim): (string | number)[] {
  const position = <T>(options: Named<T>[], value: T | undefined): number | "" =>
    value === undefined ? "" : options.findIndex((option) => option.value === value);
  return [
    table.game.id,
    id,
    position(targetOptions(table, takes), target),
    second ?? "",
    position(roleOptions(table), as),
  ];
}

/** Reads the three parts of a control's id that follow the ability. */
export function readDraft(table: Table, { takes }: AbilityView, [target, second, as]: string[]): Aim {
  const at = <T>(options: Named<T>[], position?: string): T | undefined =>
    position ? options[Number(position)]?.value : undefined;
  return {
    target: at(targetOptions(table, takes), target),
    second: at(playerOptions(table.game), second),
    as: at(roleOptions(table), as),
  };
}

/** The next question about an order that is being put together from menus. Without one, the order can be given. */
export function nextStep(table: Table, ability: AbilityView, draft: Aim, page = 0): Post | undefined {
  const question = questionFor(table, ability, draft, page);
  const { target } = draft;
  if (question && target !== undefined && !ability.targets.includes(target))
    throw new Refused("That choice is no longer open. The **Act** button shows what you can do now.");
  return question;
}

function questionFor(table: Table, ability: AbilityView, draft: Aim, page: number): Post | undefined {
  const id = draftId(table, ability, draft);
  const soFar = orderText(voiceFor(voiceOf(table), ability.role), ability.id, draft);
  const ask = <T>(part: "second" | "as", prompt: string, placeholder: string, options: Named<T>[]): Post => {
    const menus = menusOf(placeholder, ["draft", ...id, part], alphabetical(options));
    return pagedPicker(table, ability, prompt, menus, page, (to) => ["draft", ...id, "page", to]);
  };
  if (ability.second && draft.second === undefined) {
    const options = secondOptions(table, ability, draft.target);
    if (options.length === 0) throw new Refused("That order needs two players, and there is no second one to name.");
    const prompt = ability.second.differs ? "Who is the second player?" : "To whom should they be sent?";
    return ask("second", `So far: ${soFar}. ${prompt}`, "Second player…", options);
  }
  if (ability.roles && draft.as === undefined)
    return ask("as", `So far: ${soFar}. Which role?`, "Role…", among(roleOptions(table), ability.roles));
  const isInstant = ability.timing === "instant";
  const finality = isInstant ? AT_ONCE : ability.final && "Once it is given, it cannot be changed.";
  const last = (prompt: string, control: Control): Post =>
    picker(table, ability, paragraphs(prompt, finality), [control]);
  if (ability.takesText) {
    const prompt = `So far: ${soFar}. The order is given when you send its text.`;
    return last(prompt, button("Write the text…", ["write", ...id], "primary"));
  }
  // A menu says that its pick cannot be changed. A lone button says nothing, and is easily hit.
  if (!isInstant && !(ability.final && ability.takes === "none")) return undefined;
  const name = abilityName(table.theme, ability.id, ability.role);
  return last(`Do you want to use ${soFar}?`, button(`Confirm: ${name}`, ["commit", ...id], "danger"));
}
