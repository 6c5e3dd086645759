import { applicationRoutes } from "./application.js";
import { channelRoutes } from "./channels.js";
import { guildRoutes } from "./guilds.js";
import { interactionRoutes } from "./interactions.js";
import { messageRoutes } from "./messages.js";
import type { Context, Route } from "./route.js";
import { threadRoutes } from "./threads.js";

function patternFor(template: string): RegExp {
  const source = template.replace(
    /\{(\w+)\}/g,
    (_, name: string) => `(?<${name}>${name.endsWith("_id") ? "\\d+" : "[^/]+"})`,
  );
  return new RegExp(`^${source}$`);
}

const ROUTES = [messageRoutes, interactionRoutes, channelRoutes, threadRoutes, guildRoutes, applicationRoutes]
  .flat()
  .map((route) => ({ route, pattern: patternFor(route.template) }));

export function findRoute(method: string, path: string): { route: Route; param: Context["param"] } | undefined {
  for (const { route, pattern } of ROUTES) {
    const match = route.method === method && pattern.exec(path);
    if (match) return { route, param: (name) => match.groups?.[name] ?? "" };
  }
  return undefined;
}
