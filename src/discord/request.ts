import type {
  AutocompleteInteraction,
  ChatInputCommandInteraction,
  REST,
  RESTPostAPIChatInputApplicationCommandsJSONBody,
} from "discord.js";
import type { Caller, Hosting, Post, Suggestion } from "../hosting/basics/index.js";
import type { SimulationQueue } from "../simulator/index.js";
import type { Deliverer } from "./delivery/deliverer.js";

export interface Request {
  hosting: Hosting;
  deliverer: Deliverer;
  rest: REST;
  simulations: SimulationQueue;
  caller: Caller;
}

export interface CommandRequest extends Request {
  options: ChatInputCommandInteraction["options"];
  /** What the bot may do in the channel of the command. */
  botPermissions: bigint;
}

export interface SuggestRequest extends Request {
  options: AutocompleteInteraction["options"];
  /** The option being filled in, and what is in it so far. */
  focused: string;
  typed: string;
}

/** A function is slow work that changes nothing. It holds back neither a deadline nor the person's next command. */
export type Reply = Post | (() => Promise<Post>);

export interface Command {
  definition: { name: string; toJSON(): RESTPostAPIChatInputApplicationCommandsJSONBody };
  /** The answer is private. What others should see goes through the outbox. */
  run(request: CommandRequest): Promise<Reply>;
  /** The id of a form to open in place of running, as its button would have it. */
  opensForm?(options: CommandRequest["options"]): string | undefined;
  suggest?(request: SuggestRequest): Promise<Suggestion[]>;
}

/** A press, a choice or a filled form. Its id is `name:gameId:args…`. */
export interface ControlRequest extends Request {
  gameId: number;
  args: string[];
  /** The option chosen in a menu. */
  value?: string;
  /** The fields of a form that were filled in. */
  fields: Record<string, string | undefined>;
}

export type ControlHandler = (request: ControlRequest) => Promise<Reply>;

/** A pop-up that a button opens. It is submitted under the button's own id. */
export interface Form {
  title: string;
  fields: { id: string; label: string; example?: string; length: number; required: boolean }[];
}

export function optional({ options }: CommandRequest | SuggestRequest, name: string): string | undefined {
  return options.getString(name) ?? undefined;
}
