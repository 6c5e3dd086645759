/** What designers write first, and the words of the language that they are after. Spelling would not lead there. */
const MEANT = new Map(
  Object.entries({
    attack: ["kill", "shoot", "murder", "nightkill"],
    die: ["suicide", "death"],
    block: ["roleblock", "distract", "jail"],
    stop: ["rolestop", "commute"],
    empower: ["unblock", "strengthen"],
    protect: ["heal", "save", "doctor", "shield"],
    become: ["convert", "recruit", "transform", "vanillaize", "inherit"],
    swap: ["bus", "busdrive", "switch", "transport"],
    redirect: ["control"],
    ask: ["check", "cop", "inspect", "reveal"],
    mark: ["poison", "douse", "status"],
    unmark: ["cure"],
    notify: ["message", "tell"],
    give: ["invent", "gift"],
    chat: ["neighborize", "invite"],
    visit: ["nothing", "none"],
    "stops-kills": ["bulletproof", "vest", "armor", "armour", "nightimmune"],
    unprotectable: ["macho"],
    unseen: ["ninja", "invisible", "untrackable"],
    strong: ["strongman"],
    immune: ["ascetic"],
    "reads-as": ["miller", "godfather"],
    "vote-weight": ["doublevoter", "doublevote"],
    "wins-if-alive": ["survivor"],
    "wins-if-lynched": ["jester"],
    "hides-role": ["flipless"],
  }).flatMap(([meant, tries]) => tries.map((tried) => [tried, meant] as const)),
);

/** By a field that belongs beside it, and then by the one that was written. */
const FIELD_ADVICE: Record<string, Record<string, string>> = {
  alsoTeams: {
    modifiers:
      'A modifier goes before the role in a cast, as in "macho cop", and comes from the theme\'s own list of modifiers or from extends: standard. To build one into a role, give the role its passives.',
    extends:
      "Only a theme can extend another. To change a role, give its id. To start a new role from it, copy it from the export of its theme.",
  },
};

export function meantKeyword(folded: string, options: readonly string[]): string | undefined {
  return options.find((option) => option === MEANT.get(folded));
}

export function fieldAdvice(written: string, fields: readonly string[]): string | undefined {
  const advice = Object.entries(FIELD_ADVICE).find(([beside]) => fields.includes(beside))?.[1];
  return advice && Object.hasOwn(advice, written) ? advice[written] : undefined;
}
