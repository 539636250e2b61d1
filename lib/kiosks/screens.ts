import { DateTime } from "luxon";
import { sqlOf } from "@/db/client";
import type { LiveCampaign } from "@/lib/campaigns/live";
import { getLeaderboard, type Leaderboard, namesOf } from "@/lib/leaderboards/read";
import { database, runtime } from "@/lib/runtime/runtime";
import { visitOf } from "@/lib/screens/arrive";
import { buildScreen, type Visit } from "@/lib/screens/build";
import { type Posted, respond } from "@/lib/screens/respond";
import type { Screen } from "@/lib/screens/screen";
import { describeBarrier, wordingFor } from "@/lib/screens/wording";
import { qrCodeUrl } from "@/lib/ui/qr-code";
import { ticketOf } from "./booth";
import { admitGuest, holdToAddress, releaseUnclaimed } from "./guests";

const BOARD_SIZE = 10;

/** The device is a guest's way in, and beside the game it shows only the board. */
function forKiosk({ campaign }: Visit, screen: Screen): Screen {
  const ticketFor = (id: string): { code: string; qr: string } => ({
    code: ticketOf(id),
    qr: qrCodeUrl(`${runtime().settings.url}/dashboard/booth?ticket=${ticketOf(id)}`),
  });
  return {
    ...screen,
    gate: screen.gate && campaign.plan.showsLeaderboard ? { needs: "nickname" } : undefined,
    content: screen.content?.tab === "leaderboard" ? screen.content : undefined,
    awards: screen.form
      ? []
      : screen.awards.map((award) => ({ ...award, ticket: ticketFor(award.id) })),
  };
}

export async function kioskWelcome(campaign: LiveCampaign, now: number): Promise<Screen> {
  const visit = await visitOf(campaign, undefined, undefined, now);
  return forKiosk(visit, await buildScreen(visit, { tab: "leaderboard" }));
}

export async function respondAtKiosk(
  campaign: LiveCampaign,
  fields: Posted,
  now: number,
): Promise<Screen> {
  const posted: Posted = { ...fields, tab: "leaderboard", accept: undefined };
  const visit = await visitOf(campaign, posted.pass, undefined, now);
  if (posted.next !== undefined || posted.pick !== undefined) {
    if (visit.joined) await releaseUnclaimed(campaign, visit.joined.playerId);
    return kioskWelcome(campaign, now);
  }

  const screen = await respond({
    visit,
    posted,
    address: "",
    source: "kiosk",
    joinGuest: (name, details) =>
      admitGuest(campaign, posted.start!, { name, email: details?.email }, now),
  });
  const { attempt } = screen;
  if (attempt?.status !== "finished" || screen.form) return forKiosk(visit, screen);

  const barrier = await holdToAddress(campaign, attempt.id);
  if (barrier)
    return {
      ...(await kioskWelcome(campaign, now)),
      refusal: describeBarrier(campaign, barrier, wordingFor(campaign.plan)),
      pass: screen.pass,
    };
  return forKiosk(visit, await buildScreen(visit, { attempt, tab: "leaderboard" }));
}

/** The big screen's board: for the whole event, or for the campaign's present day. */
export async function eventBoard(
  campaign: LiveCampaign,
  span: "today" | "event",
  now: number,
): Promise<Leaderboard> {
  if (span === "event" || !campaign.plan.showsLeaderboard)
    return getLeaderboard({ campaign }, { limit: BOARD_SIZE });
  const since = DateTime.fromMillis(now, { zone: campaign.plan.document.timezone })
    .startOf("day")
    .toISO();
  const rows = await sqlOf(database())<
    { id: number; score: number; timeMs: number; players: number }[]
  >`
    select entrant_id::float8 as id, sum(score)::float8 as score, sum(time_ms)::float8 as "timeMs", count(*) over ()::int as players
    from (
      select distinct on (entrant_id, round) entrant_id, ranked_score as score,
        coalesce((result ->> 'tries')::int, 0) as tries, (result ->> 'timeMs')::int8 as time_ms
      from attempts join entrants on entrants.id = entrant_id
      where attempts.campaign_id = ${campaign.id} and ranked_score is not null and submitted_at >= ${since}::timestamptz and not disqualified
      order by entrant_id, round, score desc, tries, time_ms
    ) as best
    group by entrant_id order by 2 desc, sum(tries), 3, entrant_id limit ${BOARD_SIZE}`;
  const names = await namesOf(rows.map(({ id }) => id));
  return {
    entries: rows.map(({ id, score, timeMs }, index) => ({
      rank: index + 1,
      name: names.get(id) ?? "",
      score,
      timeMs,
    })),
    players: rows[0]?.players ?? 0,
  };
}
