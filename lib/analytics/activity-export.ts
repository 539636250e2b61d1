import { findCampaign } from "@/lib/campaigns/find";
import { findLiveCampaign } from "@/lib/campaigns/live";
import type { Staff } from "@/lib/workspaces/staff";
import { type ActivityFilter, activityOf, type ActivityRow } from "./activity";
import { type Cell, csvDownload } from "./csv";

type Column = [heading: string, read: (row: ActivityRow) => Cell];

const COLUMNS: Column[] = [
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
  ["Created at", (row) => row.createdAt],
  ["Submitted at", (row) => row.submittedAt],
  ["Accepted at", (row) => row.acceptedAt],
  ["Name", (row) => row.details?.name],
  ["Email", (row) => row.details?.email],
  ["Phone", (row) => row.details?.phone],
  ["Consents", (row) => row.details?.consents?.map(({ text, at }) => `${text} (${at})`).join("; ")],
];

export async function exportActivity(
  staff: Staff,
  slug: string,
  filter: ActivityFilter,
): Promise<Response> {
  const campaign = await findCampaign(staff, "read", slug);
  const ownFields = (await findLiveCampaign(slug))?.plan.document.details?.fields ?? [];
  const columns = [
    ...COLUMNS,
    ...ownFields.map(({ id, label }): Column => [label, (row) => row.details?.fields?.[id]]),
  ];
  // No index holds scores, so each page in that order would sort every attempt again.
  const sort = filter.sort === "score" ? "newest" : filter.sort;

  async function* pages(): AsyncIterable<Cell[][]> {
    yield [columns.map(([heading]) => heading)];
    let cursor: string | undefined;
    do {
      const { rows, next } = await activityOf(campaign, { ...filter, sort, limit: 1000, cursor });
      yield rows.map((row) => columns.map(([, read]) => read(row)));
      cursor = next;
    } while (cursor);
  }
  return csvDownload(`${slug}-activity`, pages());
}
