import {
  type APIActionRowComponent,
  type APIButtonComponent,
  type APIComponentInMessageActionRow,
  type APIEmbed,
  type APIStringSelectComponent,
  ButtonStyle,
  ComponentType,
} from "discord.js";
import { type Button, type Control, chunks, type Menu, type Post, shorten } from "../hosting/basics/index.js";

const NIGHT_BLUE = 0x3b4a8c;
const STYLES = { primary: ButtonStyle.Primary, danger: ButtonStyle.Danger } as const;

type Row = APIActionRowComponent<APIComponentInMessageActionRow>;

export interface Payload {
  content: string;
  embeds: APIEmbed[];
  components: Row[];
}

/** One page of a post, as Discord takes it. Every field is present, so that it also serves as an edit. */
export function payloadOf(post: Post): Payload {
  const components = rowsOf(post.controls ?? []);
  const text = withoutOverrides(post.text);
  if (!post.title) return { content: text, embeds: [], components };
  const picture = post.files?.find((file) => file.name.endsWith(".png"));
  const embed: APIEmbed = {
    title: shorten(withoutOverrides(post.title), 256),
    description: text || undefined,
    color: NIGHT_BLUE,
    image: picture && { url: `attachment://${picture.name}` },
  };
  return { content: "", embeds: [embed], components };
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
