"use server";

import type { Operation } from "fast-json-patch";
import { z } from "zod";
import { slug as newSlug } from "@/lib/campaigns/document/campaign";
import { getDraft, editDraft } from "@/lib/campaigns/drafts";
import { game } from "@/lib/campaigns/document/round";
import { reviewDraft } from "@/lib/campaigns/launch/surroundings";
import { getStatus } from "@/lib/campaigns/list";
import { changeSlug, setPause } from "@/lib/campaigns/manage";
import { publishDraft } from "@/lib/campaigns/publish";
import { rehearsalInput, rehearse } from "@/lib/campaigns/rehearse";
import { catalogueFor } from "@/lib/campaigns/texts";
import { longText } from "@/lib/engine/fields";
import { games } from "@/lib/games/registry";
import { generateLike } from "@/lib/generation/generate";
import { order } from "@/lib/generation/order";
import { sampleToken } from "@/lib/players/sample-token";
import { found } from "@/lib/runtime/failure";
import { staffAction } from "../../../action";

const slug = z.string();
const version = z.int();
const change = z.object({
  op: z.enum(["add", "replace", "remove"]),
  path: z.string(),
  value: z.unknown().optional(),
});

export const readStatus = staffAction(slug, (member, slug) => getStatus(member, slug, Date.now()));

export const readDraft = staffAction(slug, (member, slug) => getDraft(member, slug));

export const saveDraft = staffAction(
  z.object({ slug, version, changes: z.array(change) }),
  async (member, { slug, version, changes }) =>
    (await editDraft(member, slug, version, changes as Operation[])).version,
);

export const readReview = staffAction(z.object({ slug, version }), (member, { slug }) =>
  reviewDraft(member, slug, Date.now()),
);

export const publish = staffAction(z.object({ slug, version }), (member, { slug, version }) =>
  publishDraft(member, slug, version, Date.now()),
);

export const pause = staffAction(
  z.object({ slug, message: longText.nullable() }),
  (member, { slug, message }) => setPause(member, slug, message),
);

export const relink = staffAction(z.object({ slug, wanted: newSlug }), (member, { slug, wanted }) =>
  changeSlug(member, slug, wanted),
);

export const openRehearsal = staffAction(
  rehearsalInput.extend({ slug }),
  (member, { slug, ...input }) => rehearse(member, slug, input, Date.now()),
);

export const blankGame = staffAction(
  z.object({ kind: z.string(), previous: game.optional() }),
  async (_, { kind, previous }) =>
    game.parse(
      found(
        games.find((candidate) => candidate.kind === kind),
        "kind of game",
      ).blank(previous),
    ),
);

export const generate = staffAction(
  z.object({ game, order, count: z.int().min(1).max(366) }),
  (member, { game, order, count }) => generateLike(member, game, order, count),
);

export const readCatalogue = staffAction(z.array(z.string()), async (_, kinds) =>
  catalogueFor(games.filter(({ kind }) => kinds.includes(kind))),
);

export const makeSampleToken = staffAction(slug, (member, slug) =>
  sampleToken(member, slug, Date.now()),
);
