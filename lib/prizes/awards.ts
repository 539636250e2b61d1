import { and, desc, eq, inArray } from "drizzle-orm";
import { z } from "zod";
import { awards } from "@/db/schema/prizes";
import type { LiveCampaign } from "@/lib/campaigns/live";
import { toIso } from "@/lib/campaigns/time";
import { database } from "@/lib/runtime/runtime";
import type { Event } from "@/lib/webhooks/emit";

export type Award = typeof awards.$inferSelect;

export const shownAward = z
  .object({
    id: z.string(),
    prize: z.string(),
    title: z.string(),
    image: z.string().optional(),
    acceptBy: z.iso.datetime().optional(),
    acceptedAt: z.iso.datetime().optional(),
    code: z.string().optional().describe("Once the award is accepted."),
  })
  .meta({ id: "Award" });

export type ShownAward = z.output<typeof shownAward>;

export const HELD: Award["status"][] = ["open", "accepted"];

export const isHeld = ({ status }: Pick<Award, "status">): boolean => HELD.includes(status);

export const showAward = ({
  id,
  prize,
  title,
  image,
  acceptBy,
  acceptedAt,
  code,
}: Award): ShownAward => ({
  id,
  prize,
  title,
  image: image ?? undefined,
  acceptBy: acceptedAt ? undefined : toIso(acceptBy),
  acceptedAt: toIso(acceptedAt),
  code: code ?? undefined,
});

export function awardsOfEntrant(entrantId: number): Promise<Award[]> {
  return database()
    .select()
    .from(awards)
    .where(and(eq(awards.entrantId, entrantId), inArray(awards.status, HELD)))
    .orderBy(desc(awards.createdAt))
    .prepare("awards")
    .execute();
}

export async function awardsOfAttempt({
  id,
  entrantId,
}: {
  id: string;
  entrantId: number;
}): Promise<Award[]> {
  return (await awardsOfEntrant(entrantId)).filter(({ attemptId }) => attemptId === id);
}

export function awardEvent(
  type: "award.created" | "award.accepted",
  campaign: LiveCampaign,
  award: Award,
): Event {
  const { id, prize, promotion, title, attemptId, round, rank, code, playerId } = award;

  return {
    type,
    campaign,
    subjectId: id,
    playerId,
    at: award.acceptedAt ?? award.createdAt,
    data: {
      award: id,
      prize,
      promotion,
      title,
      attempt: attemptId ?? undefined,
      round: round || undefined,
      rank: rank ?? undefined,
      code: code ?? undefined,
    },
  };
}
