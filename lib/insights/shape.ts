import { z } from "zod";

const reached = z.object({
  opened: z
    .int()
    .optional()
    .describe("Visitors, once a day. Absent under a round or segment filter."),
  started: z.int(),
  finished: z.int(),
  won: z.int(),
  accepted: z.int(),
});

const breakdown = z.array(reached.extend({ name: z.string() }));

const question = z.object({
  id: z.string(),
  text: z.string(),
  seen: z.int(),
  skipped: z.int(),
  stopped: z.int().describe("Plays that went no further."),
  meanMs: z.int().optional(),
  suspect: z.boolean().describe("Strong players agree on an option that is marked wrong."),
  options: z.array(z.object({ text: z.string(), picks: z.int(), correct: z.boolean().optional() })),
});

export const insights = z
  .object({
    complete: z.boolean().describe("False while a backlog of plays is still being counted."),
    plays: z.int(),
    funnel: reached.describe("A player counts once in each round."),
    days: z.array(z.object({ day: z.iso.date(), plays: z.int() })),
    hours: z.array(z.int()),
    scores: z.array(z.object({ from: z.int(), to: z.int(), plays: z.int() })),
    questionsOf: z.string().optional().describe("The round that `questions` are of."),
    questions: z.array(question),
    sources: breakdown,
    segments: breakdown,
    stock: z.array(
      z.object({
        name: z.string(),
        days: z.array(z.object({ day: z.iso.date(), given: z.int(), left: z.int().optional() })),
      }),
    ),
  })
  .meta({ id: "Insights" });

export type Insights = z.output<typeof insights>;
