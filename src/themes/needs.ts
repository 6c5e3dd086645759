import type { Role, Theme } from "./schema/theme.js";

/** A role wants one of `anyOf` beside it in the cast. */
export interface Need {
  role: Role;
  anyOf: string[];
}

/** The needs of these roles that none of the others meets. A member of a chat needs someone to talk to. */
export function unmetNeeds(theme: Theme, present: readonly string[]): Need[] {
  const chatters = theme.chats.filter(({ opensLater }) => !opensLater).map(({ roles }) => roles);
  return theme.roles
    .filter(({ id, needs }) => present.includes(id) && (needs.length > 0 || chatters.some((it) => it.includes(id))))
    .flatMap((role) => {
      const others = present.toSpliced(present.indexOf(role.id), 1);
      const partners = chatters.filter((roles) => roles.includes(role.id));
      return [...role.needs, ...partners]
        .filter((anyOf) => !anyOf.some((id) => others.includes(id)))
        .map((anyOf) => ({ role, anyOf: anyOf.length > 1 ? anyOf.filter((id) => id !== role.id) : anyOf }));
    });
}
