import { activityOf, type ActivityRow } from "@/lib/activity/list";
import { type Column, detailColumns, sheetOf, type Wanted } from "./columns";
import type { Sheet } from "./download";

const COLUMNS: Column<ActivityRow>[] = [
  ["Attempt", (row) => row.attempt],
  ["Customer ID", (row) => row.player],
  ["Nickname", (row) => row.name],
  ["Round", (row) => row.round],
  ["Status", (row) => row.status],
  ["Score", (row) => row.score],
  ["Right answers", (row) => row.correct],
  ["Time (ms)", (row) => row.timeMs],
  ["Passed", (row) => row.passed],
  ["Solved", (row) => row.solved],
  ["Outcome", (row) => row.outcome],
  ["Prizes", (row) => row.prizes.join("; ")],
  ["Segment", (row) => row.segment],
  ["Source", (row) => row.source],
  ["Created at", (row) => row.createdAt],
  ["Submitted at", (row) => row.submittedAt],
  ["Accepted at", (row) => row.acceptedAt],
];

export function activitySheet({ campaign, live, filter }: Wanted): Sheet {
  // No index holds scores, so each page in that order would sort every attempt again.
  const sort = filter.sort === "score" ? "newest" : filter.sort;

  async function* pages(): AsyncIterable<ActivityRow[]> {
    let cursor: string | undefined;
    do {
      const { rows, next } = await activityOf(campaign, { ...filter, sort, limit: 1000, cursor });
      yield rows;
      cursor = next;
    } while (cursor);
  }
  return sheetOf([...COLUMNS, ...detailColumns(live)], pages());
}
