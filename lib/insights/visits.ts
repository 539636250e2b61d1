import { lt } from "drizzle-orm";
import { DateTime } from "luxon";
import { sqlOf } from "@/db/client";
import { visitors } from "@/db/schema/insights";
import type { LiveCampaign } from "@/lib/campaigns/live";
import { database, singleton } from "@/lib/runtime/runtime";
import { keyedHash } from "@/lib/runtime/secrets";

const QUARTER_HOUR_MS = 900_000;
/** Longer than any day, clock changes included. */
const REMEMBERED_MS = 26 * 3_600_000;
const MOST_WAITING = 50_000;

interface Visit {
  campaign: LiveCampaign;
  /** Whatever tells this visitor from others without a cookie. It is stored only as a hash. */
  who: string;
  source: string;
  now: number;
}

const waiting = singleton("visits", (): Visit[] => []);

export function noteVisit(visit: Visit): void {
  if (!visit.campaign.rehearsal && waiting().length < MOST_WAITING) waiting().push(visit);
}

function rowOf({ campaign, who, source, now }: Visit): object {
  const day = DateTime.fromMillis(now, { zone: campaign.plan.document.timezone }).toISODate();
  return {
    hash: keyedHash("visitors", `${campaign.id} ${day} ${who}`).slice(0, 32),
    campaign: campaign.id,
    at: new Date(now - (now % QUARTER_HOUR_MS)),
    source,
  };
}

/** Counts each visitor once a day, under the source that first brought them. */
export async function storeVisits(): Promise<void> {
  const rows = waiting().splice(0).map(rowOf);
  if (rows.length === 0) return;
  await sqlOf(database())`
    with seen as (
      select distinct on (hash) * from rows from (
        json_to_recordset(${JSON.stringify(rows)}::json) as (hash uuid, campaign uuid, at timestamptz, source text)
      ) with ordinality order by hash, ordinality
    ), first_today as (
      insert into visitors (hash, seen_at) select hash, at from seen order by hash on conflict do nothing returning hash
    )
    insert into visits (workspace_id, campaign_id, at, source, count)
    select workspace_id, campaign, at, source, count(*) from seen join first_today using (hash) join campaigns on id = campaign
    group by 1, 2, 3, 4 order by 2, 3, 4
    on conflict (campaign_id, at, source) do update set count = visits.count + excluded.count`;
}

export async function forgetVisitors(now: number): Promise<void> {
  await database()
    .delete(visitors)
    .where(lt(visitors.seenAt, now - REMEMBERED_MS));
}
