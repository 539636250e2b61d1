import { and, gt, notInArray } from "drizzle-orm";
import { attempts } from "@/db/schema/attempts";
import { entrants, players } from "@/db/schema/players";
import { attemptsMatching } from "@/lib/activity/filter";
import { answersOf, type WordedAnswer } from "@/lib/attempts/answers";
import { sit } from "@/lib/attempts/sitting";
import { database } from "@/lib/runtime/runtime";
import { may } from "@/lib/workspaces/staff";
import { type Column, sheetOf, type Wanted } from "./columns";
import type { Sheet } from "./download";
import { ofEntrant, ofPlayer } from "./entrants";

type Row = WordedAnswer & { attempt: string; player: string; round: string; position: number };

const PAGE = 200;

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
  const unasked =
    wanted.live?.plan.rounds.filter(({ game }) => !game.answers).map(({ id }) => id) ?? [];

  async function* pages(): AsyncIterable<Row[]> {
    const matching = and(
      await attemptsMatching(wanted.campaign, wanted.filter),
      notInArray(attempts.round, unasked),
    );
    for (let after = 0; ;) {
      const played = await database()
        .select({ attempt: attempts, player: players.customerId })
        .from(attempts)
        .innerJoin(entrants, ofEntrant)
        .innerJoin(players, ofPlayer)
        .where(and(matching, gt(attempts.number, after)))
        .orderBy(attempts.number)
        .limit(PAGE);
      if (played.length === 0) return;
      const sittings = await Promise.all(played.map(({ attempt }) => sit(wanted.live!, attempt)));
      yield played.flatMap(({ attempt: { id, round }, player }, index) =>
        answersOf(sittings[index]!, showKey).map((answer, at) => ({
          ...answer,
          attempt: id,
          player,
          round,
          position: at + 1,
        })),
      );
      after = played.at(-1)!.attempt.number;
    }
  }
  return sheetOf(showKey ? [...COLUMNS, ["Right", ({ correct }) => correct]] : COLUMNS, pages());
}
