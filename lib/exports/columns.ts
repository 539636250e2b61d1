import type { Details } from "@/db/schema/players";
import type { ActivityFilter } from "@/lib/activity/filter";
import type { CampaignHead } from "@/lib/campaigns/find";
import type { LiveCampaign } from "@/lib/campaigns/live";
import type { Staff } from "@/lib/workspaces/staff";
import type { Cell, Sheet } from "./download";

export interface Wanted {
  staff: Staff;
  campaign: CampaignHead;
  /** Absent until it has been published. */
  live?: LiveCampaign;
  filter: ActivityFilter;
}

export type Column<Row> = [heading: string, read: (row: Row) => Cell];

export function sheetOf<Row>(columns: Column<Row>[], pages: AsyncIterable<Row[]>): Sheet {
  async function* cells(): AsyncIterable<Cell[][]> {
    for await (const rows of pages) yield rows.map((row) => columns.map(([, read]) => read(row)));
  }
  return { headings: columns.map(([heading]) => heading), pages: cells() };
}

type HasDetails = { details?: Details | null };

/** What the details form holds. A consent has a column with its time, and the last has the wording that was agreed to. */
export function detailColumns(live?: LiveCampaign): Column<HasDetails>[] {
  const { fields = [], consents = [] } = live?.plan.document.details ?? {};
  return [
    ["Name", ({ details }) => details?.name],
    ["Email", ({ details }) => details?.email],
    ["Phone", ({ details }) => details?.phone],
    ...fields.map(({ id, label }): Column<HasDetails> => [
      label,
      ({ details }) => details?.fields?.[id],
    ]),
    ...consents.map(({ id, text }): Column<HasDetails> => [
      `Agreed: ${text}`,
      ({ details }) => details?.consents?.find((consent) => consent.id === id)?.at,
    ]),
    [
      "Consents",
      ({ details }) => details?.consents?.map(({ text, at }) => `${text} (${at})`).join("; "),
    ],
  ];
}
