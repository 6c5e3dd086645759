import {
  openReview,
  publishHeld,
  reopenHeld,
  requireNotRevealed,
  reviewPost,
  rewordHeld,
  undo,
  WORDING_LENGTH,
} from "../../hosting/moderation/index.js";
import { asImpartialHost } from "../commands/host-tool.js";
import type { ControlHandler, Form } from "../request.js";

export const REWORD_FORM: Form = {
  title: "Reword the story",
  fields: [
    {
      id: "story",
      label: "Your story (blank keeps the theme's)",
      example: "The plain facts stay under it. {names} stands for whoever died.",
      length: WORDING_LENGTH,
      required: false,
    },
  ],
};

export const hostControls: Record<string, ControlHandler> = {
  review: ({ hosting, caller, gameId }) => openReview(hosting, gameId, caller),

  publish: (request) => asImpartialHost(request, request.gameId, (change) => publishHeld(change, request.args[0])),

  reword: (request) =>
    asImpartialHost(request, request.gameId, (change) => {
      rewordHeld(change.game, request.args[0], request.fields.story);
      return reviewPost(change);
    }),

  reopen: (request) =>
    asImpartialHost(request, request.gameId, (change) => reopenHeld(change, request.caller, request.args[0])),

  async undo(request) {
    await requireNotRevealed(request.hosting, { id: request.gameId });
    return asImpartialHost(request, request.gameId, (change) =>
      undo(change, request.caller, Number(request.args[0]), Number(request.args[1] ?? 0), request.args[2] === "quiet"),
    );
  },
};
