import { type ReactNode, useState } from "react";
import { raceTime } from "@/lib/texts/duration";
import { Pager } from "@/lib/ui/staff/pager";
import { Card } from "@/lib/ui/staff/surfaces";
import { Table } from "@/lib/ui/staff/table";
import { Loaded } from "../../../../form";
import { LIVE, useRead } from "../../../../use-action";
import { count } from "../../../format";
import { useCampaign } from "../context";
import { readBoard } from "./actions";
import { PersonLink } from "./person";

export function Board({ round }: { round: string }): ReactNode {
  const [page, setPage] = useState(0);
  const board = useRead("board", readBoard, { slug: useCampaign().slug, round, page }, LIVE);
  return (
    <Card
      title="Leaderboard"
      description={
        board.data &&
        (board.data.players
          ? `Players: ${count(board.data.players)}. Open one to hide their name or disqualify them.`
          : "Nobody is ranked yet.")
      }
    >
      <Loaded query={board}>
        {({ entries, pages }) =>
          entries.length > 0 && (
            <>
              <Table
                label="Leaderboard"
                rows={entries}
                keyOf={({ rank }) => rank}
                columns={[
                  { heading: "Rank", cell: ({ rank }) => rank },
                  { heading: "Player", cell: PersonLink },
                  entries.some(({ timeMs }) => timeMs) && {
                    heading: "Time",
                    alignEnd: true,
                    cell: ({ timeMs }) => raceTime(timeMs),
                  },
                  { heading: "Score", alignEnd: true, cell: ({ score }) => count(score) },
                ]}
              />
              <Pager page={page} pages={pages} onPage={setPage} />
            </>
          )
        }
      </Loaded>
    </Card>
  );
}
