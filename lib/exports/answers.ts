import { attempts } from "@/db/schema/attempts";
import { entrants, players } from "@/db/schema/players";
import { answersOf, type WordedAnswer } from "@/lib/attempts/answers";
import { sit } from "@/lib/attempts/sitting";
import { database } from "@/lib/runtime/runtime";
import { may } from "@/lib/workspaces/staff";
import { type Column, sheetOf, type Wanted } from "./columns";
import type { Sheet } from "./download";
import { byEntrants, ofEntrant, ofPlayer } from "./entrants";

type Row = WordedAnswer & { attempt: string; player: string; round: string; position: number };

const COLUMNS: Column<Row>[] = [
  ["Attempt", ({ attempt }) => attempt],
  ["Customer ID", ({ player }) => player],
  ["Round", ({ round }) => round],
  ["Position", ({ position }) => position],
  ["Question", ({ question }) => question],
  ["Answer", ({ answer }) => answer],
  ["Time (ms)", ({ timeMs }) => timeMs],
];

/** A row for each question that a player answered or skipped. */
export function answersSheet(wanted: Wanted): Sheet {
  const showKey = may(wanted.staff, "edit");
  const pages = byEntrants(wanted, async (matching) => {
    const played = await database()
      .select({ attempt: attempts, player: players.customerId })
      .from(attempts)
      .innerJoin(entrants, ofEntrant)
      .innerJoin(players, ofPlayer)
      .where(matching)
      .orderBy(attempts.entrantId, attempts.number);
    const sittings = await Promise.all(played.map(({ attempt }) => sit(wanted.live!, attempt)));
    return played.flatMap(({ attempt: { id, round }, player }, index) =>
      answersOf(sittings[index]!, showKey).map((answer, at) => ({
        ...answer,
        attempt: id,
        player,
        round,
        position: at + 1,
      })),
    );
  });
  return sheetOf(showKey ? [...COLUMNS, ["Right", ({ correct }) => correct]] : COLUMNS, pages);
}
