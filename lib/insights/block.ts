import { sqlOf } from "@/db/client";
import { sitOn } from "@/lib/attempts/sitting";
import type { Attempt } from "@/lib/attempts/store";
import { type LiveCampaign, revisionPlan } from "@/lib/campaigns/live";
import { database } from "@/lib/runtime/runtime";
import type { CountedAward, CountedPlay } from "./count";

/** The triggers that ask for recounts divide by the same number. */
const BLOCK_SIZE = 500;

export interface Block {
  campaign: LiveCampaign;
  round: string;
  block: number;
}

type Row = Pick<
  Attempt,
  "entrantId" | "revisionId" | "round" | "segment" | "status" | "state" | "result" | "createdAt"
> & {
  source: string | null;
};

export interface BlockPlay extends CountedPlay {
  /** A move asks for no recount, so an attempt that is still open has to be looked at again. */
  mayMoveUnseen: boolean;
}

export async function playsIn({ campaign, round, block }: Block): Promise<BlockPlay[]> {
  const rows = await sqlOf(database())<Row[]>`
    select entrants.id::float8 as "entrantId", source, revision_id as "revisionId", round, segment, status, state, result,
      date_part('epoch', created_at) * 1000 as "createdAt"
    from entrants, lateral (
      select * from attempts where entrant_id = entrants.id and round = ${round} and status <> 'void' and not practice order by number
    ) as own
    where entrants.campaign_id = ${campaign.id} and entrants.id >= ${block * BLOCK_SIZE} and entrants.id < ${(block + 1) * BLOCK_SIZE}`;
  const plans = new Map(
    await Promise.all(
      [...new Set(rows.map(({ revisionId }) => revisionId))].map(
        async (id) => [id, await revisionPlan(campaign, id)] as const,
      ),
    ),
  );
  return rows.map((row) => {
    const { game, config, traits } = sitOn(
      campaign,
      plans.get(row.revisionId)!,
      row as Row & Attempt,
    ).round;
    return {
      ...row,
      finished: row.status === "finished" || row.result !== null,
      answers: game.answers?.given(config, row.state) ?? [],
      stoppedAt: game.answers?.stoppedAt?.(config, row.state),
      mayMoveUnseen: row.status === "playing" && Boolean(game.answers) && !traits.gradedLater,
    };
  });
}

export function awardsIn({ campaign, round, block }: Block): Promise<CountedAward[]> {
  return sqlOf(database())<CountedAward[]>`
    select entrants.id::float8 as "entrantId", source, promotion, status = 'accepted' as accepted,
      (select segment from attempts where id = attempt_id), date_part('epoch', created_at) * 1000 as "createdAt"
    from entrants, lateral (
      select * from awards where entrant_id = entrants.id and round = ${round} and status in ('open', 'accepted') order by created_at
    ) as own
    where entrants.campaign_id = ${campaign.id} and entrants.id >= ${block * BLOCK_SIZE} and entrants.id < ${(block + 1) * BLOCK_SIZE}`;
}
