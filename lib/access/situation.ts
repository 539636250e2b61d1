import { type Db, sqlOf } from "@/db/client";
import type { Details } from "@/db/schema/players";
import { type LiveCampaign, WHOLE_CAMPAIGN } from "@/lib/campaigns/live";
import { segmentsHolding } from "@/lib/players/segments";
import { Failure } from "@/lib/runtime/failure";
import type { Situation } from "./rules";

export interface PlayerSituation extends Situation {
  entrantId: number | null;
  details: Details | null;
}

interface Row extends Omit<PlayerSituation, "segments" | "turns"> {
  customerId: string;
  attributes: Record<string, unknown>;
  turns: [string, number][];
}

/** Someone who has not played, and of whom at most the customer ID is known. */
export async function newcomerSituation(
  db: Db,
  campaign: LiveCampaign,
  customerId?: string,
): Promise<PlayerSituation> {
  const segments = await segmentsHolding(db, campaign, customerId ? campaign.plan.segments : [], {
    customerId: customerId ?? "",
    attributes: {},
  });
  return inRehearsal(campaign, {
    segments,
    entrantId: null,
    details: null,
    disqualified: false,
    attempts: [],
    turns: new Map(),
    points: 0,
  });
}

/** A rehearsal's player is in the segment that staff chose, and can pay for anything. */
function inRehearsal(
  { rehearsal, plan }: LiveCampaign,
  situation: PlayerSituation,
): PlayerSituation {
  if (!rehearsal) return situation;
  const turns = new Map(plan.document.externalLimits ? [[WHOLE_CAMPAIGN, Infinity]] : []);
  return {
    ...situation,
    segments: new Set(rehearsal.segment ? [rehearsal.segment] : []),
    turns,
    points: Infinity,
  };
}

/** An erased player's pass is no longer good. Staff may still ask about them, under the ID given as `erasedAs`. */
export async function loadSituation(
  db: Db,
  campaign: LiveCampaign,
  playerId: number,
  erasedAs?: string,
): Promise<PlayerSituation> {
  const [row] = await sqlOf(db)<Row[]>`
    select case when erased then ${erasedAs ?? null} else customer_id end as "customerId", players.attributes, players.points::float8,
      entrants.id::float8 as "entrantId", entrants.details, coalesce(entrants.disqualified, false) as disqualified,
      (select coalesce(json_agg(json_build_array(round, unspent)), '[]') from turns
        where player_id = players.id and campaign_id = ${campaign.id}) as turns,
      (select coalesce(json_agg(json_build_object(
          'id', id, 'round', round, 'status', status, 'practice', practice, 'unseen', unseen,
          'passed', coalesce((result ->> 'passed')::boolean, false),
          'submittedAt', round(extract(epoch from submitted_at) * 1000)) order by number), '[]')
        from attempts where entrant_id = entrants.id and status <> 'void') as attempts
    from players left join entrants on entrants.player_id = players.id and entrants.campaign_id = ${campaign.id}
    where players.id = ${playerId} and players.workspace_id = ${campaign.workspaceId}`;
  if (!row?.customerId)
    throw new Failure("unauthenticated", "This player no longer exists. Join again.");
  const segments = await segmentsHolding(db, campaign, campaign.plan.segments, row);
  const { entrantId, details, disqualified, points } = row;
  return inRehearsal(campaign, {
    segments,
    entrantId,
    details,
    disqualified,
    points,
    attempts: row.attempts,
    turns: new Map(row.turns),
  });
}
