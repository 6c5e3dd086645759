import {
  type APIActionRowComponent,
  type APIButtonComponent,
  type APIComponentInMessageActionRow,
  type APIStringSelectComponent,
  ButtonStyle,
  ComponentType,
} from "discord.js";
import {
  type Button,
  type Control,
  chunks,
  type Menu,
  type Post,
  shorten,
  TITLE_LENGTH,
} from "../hosting/basics/index.js";

/** A title is a line that begins with this. */
export const HEADING = "## ";
const STYLES = { primary: ButtonStyle.Primary, danger: ButtonStyle.Danger } as const;

type Row = APIActionRowComponent<APIComponentInMessageActionRow>;

export interface Payload {
  content: string;
  /** Always empty: those who have switched link previews off see no embeds. */
  embeds: never[];
  components: Row[];
}

/** One page of a post, as Discord takes it. Every field is present, so that it also serves as an edit. */
export function payloadOf(post: Post): Payload {
  const heading = post.title && HEADING + shorten(post.title, TITLE_LENGTH);
  const content = withoutOverrides([heading, post.text].filter(Boolean).join("\n"));
  return { content, embeds: [], components: rowsOf(post.controls ?? []) };
}

/** Discord shows a mention as a name to every reader only if the message allows it, and as a bare id otherwise. */
export function mentionedUserIds(content: string): string[] {
  return [...new Set(content.match(/(?<=<@)\d+(?=>)/g))];
}

export function filesOf(post: Post): { name: string; data: Buffer }[] {
  return (post.files ?? []).map(({ name, base64 }) => ({ name, data: Buffer.from(base64, "base64") }));
}

/** One of these in a nickname would turn the rest of its line around. */
function withoutOverrides(text: string): string {
  return text.replace(/[\u202a-\u202e\u2066-\u2069]/g, "");
}

function rowsOf(controls: Control[]): Row[] {
  const menus = controls.filter((control) => control.kind === "menu").filter((menu) => menu.options.length > 0);
  const buttons = controls.filter((control) => control.kind === "button");
  const rows = [...menus.map((menu) => [menuOf(menu)]), ...chunks(buttons.map(buttonOf), 5)];
  return rows.map((components) => ({ type: ComponentType.ActionRow, components }));
}

function buttonOf({ id, label, style }: Button): APIButtonComponent {
  return {
    type: ComponentType.Button,
    custom_id: id,
    label: shorten(label, 80),
    style: style ? STYLES[style] : ButtonStyle.Secondary,
  };
}

function menuOf({ id, placeholder, options }: Menu): APIStringSelectComponent {
  return {
    type: ComponentType.StringSelect,
    custom_id: id,
    placeholder: shorten(placeholder, 150),
    options: options.map(({ label, value, about }) => ({
      label: shorten(label, 100),
      value,
      description: about ? shorten(about, 100) : undefined,
    })),
  };
}
