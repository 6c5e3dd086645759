export const CHECKS = {
  kept: "No confirmed vote, order or purchase is lost",
  accepted: "Nothing is played that was refused, never sent, or played already",
  once: "Each phase is resolved once",
  replay: "The state equals a replay of the accepted inputs",
  arrived: "Every message arrived",
  ordered: "Messages arrived in order",
  single: "No message arrived twice",
  locks: "The lock and the pinned posts match the state",
  threads: "Threads hold exactly their members",
  secrets: "No secret reached the wrong person",
  chats: "The bot deleted no chat, and no game fell to the relay",
  outage: "A phase whose players were cut off at its deadline was extended, and they were told",
  timely: "No phase ended early, and no deadline was thrown far away",
  turning: "Phases kept ending by the clock",
  health: "/health said why a process was not working, and was well again afterwards",
  stops: "SIGTERM ended every process",
  told: "The hosts were told of a stoppage, once",
  running: "No process crashed and no game got stuck",
} as const;

export type Check = keyof typeof CHECKS;

export interface Finding {
  check: Check;
  what: string;
}

/** What the checks found broken, each thing once however often it is looked at. */
export class Findings {
  private readonly found = new Map<string, Finding>();

  add(check: Check, what: string): void {
    this.found.set(`${check} ${what}`, { check, what });
  }

  get all(): Finding[] {
    return [...this.found.values()];
  }
}

/** Takes down a finding about one game. */
export type Report = (check: Check, what: string) => void;
