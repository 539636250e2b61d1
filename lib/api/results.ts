import { z } from "zod";
import { WHOLE_CAMPAIGN } from "@/lib/campaigns/live";
import { correctAnswer, correction, previewCorrection } from "@/lib/results/correct";
import { finaliseAsStaff } from "@/lib/results/finalise";
import { getAnswerSheet } from "@/lib/results/overview";
import { found } from "@/lib/runtime/failure";
import type { Staff } from "@/lib/workspaces/staff";
import { route } from "./route";

const impact = z.object({
  changed: z.int().describe("Attempts whose score moves."),
  gains: z.int(),
  losses: z.int(),
  prizes: z.record(z.string(), z.object({ gained: z.int(), lost: z.int() })),
});

const finalAwards = z.object({
  awards: z.array(
    z.object({
      player: z.string(),
      prize: z.string(),
      round: z.string().optional(),
      rank: z.int().optional(),
    }),
  ),
});

const finalised = async (
  staff: Staff,
  slug: string,
  scope: string,
  now: number,
): Promise<z.output<typeof finalAwards>> =>
  finalAwards.parse({ awards: await finaliseAsStaff(staff, slug, scope, now) });

export const resultRoutes = [
  route(
    {
      method: "get",
      path: "/campaigns/{campaign}/rounds/{round}/answers/{question}",
      summary: "Read a question's right options",
      auth: "apiKey",
      reply: z.object({ correct: z.array(z.string()), cancelled: z.boolean().optional() }),
    },
    async ({ caller, params }) => {
      const { questions } = await getAnswerSheet(caller, params.campaign, params.round);
      const { options, cancelled } = found(
        questions.find(({ id }) => id === params.question),
        "question",
      );
      return { correct: options.filter(({ correct }) => correct).map(({ id }) => id), cancelled };
    },
  ),
  route(
    {
      method: "put",
      path: "/campaigns/{campaign}/rounds/{round}/answers/{question}",
      summary: "Resolve a prediction, mend a wrong key, or cancel a question",
      auth: "apiKey",
      query: z.object({ preview: z.stringbool().default(false) }),
      body: correction,
      reply: impact,
    },
    async ({ caller, params: { campaign: slug, round, question }, query, body, now }) =>
      impact.parse(
        await (query.preview ? previewCorrection : correctAnswer)(
          caller,
          { slug, round, question },
          body,
          now,
        ),
      ),
  ),
  route(
    {
      method: "post",
      path: "/campaigns/{campaign}/finalise",
      summary: "Close the campaign and give its final prizes, once",
      auth: "apiKey",
      reply: finalAwards,
    },
    ({ caller, params, now }) => finalised(caller, params.campaign, WHOLE_CAMPAIGN, now),
  ),
  route(
    {
      method: "post",
      path: "/campaigns/{campaign}/rounds/{round}/finalise",
      summary: "Close a round and give its final prizes, once",
      auth: "apiKey",
      reply: finalAwards,
    },
    ({ caller, params, now }) => finalised(caller, params.campaign, params.round, now),
  ),
];
