import { z } from "zod";
import { identifier, image, shortText } from "@/lib/engine/fields";
import { windowFields } from "./dates";

const minimum = z.int().min(0).max(1_000_000_000);
const count = z.int().min(1).max(1_000_000);

const when = z
  .strictObject({
    minCorrect: minimum.optional(),
    minScore: minimum.optional(),
    outcome: identifier.optional(),
    solved: z.literal(true).optional(),
    ranks: z.tuple([count, count]).optional(),
    draw: count
      .optional()
      .describe(
        "It may stand with `solved`, `minCorrect` or `minScore`, which an entry must then meet.",
      ),
  })
  .refine(
    (set) =>
      set.draw
        ? !set.ranks && !set.outcome
        : Object.values(set).filter((value) => value !== undefined).length === 1,
    "Give exactly one of minCorrect, minScore, outcome, solved, ranks and draw.",
  );

export const prize = z.strictObject({
  id: identifier,
  name: shortText,
  /** Empty in a draft until one is chosen. */
  promotion: z.string().max(64),
  when,
  title: shortText.optional(),
  image: image.optional(),
  segment: identifier.optional(),
  rounds: z.array(identifier).max(1000).optional(),
  ...windowFields,
  maxPerRound: count.optional(),
  maxPerPlayer: count.optional(),
  perRound: z.boolean().optional().describe("A `ranks` or `draw` prize is given for each round."),
  acceptWithinHours: z.number().positive().max(100_000).optional(),
});

export type PrizeDocument = z.output<typeof prize>;

/** Given when the campaign or a round is finalised, and not when an attempt finishes. */
export const isFinalPrize = ({ when }: Pick<PrizeDocument, "when">): boolean =>
  when.ranks !== undefined || when.draw !== undefined;
