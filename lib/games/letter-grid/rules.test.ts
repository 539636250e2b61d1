import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { codeword } from "../codeword/rules";
import { trial as codewordTrial } from "../codeword/trial";
import { crossword } from "../crossword/rules";
import { trial as crosswordTrial } from "../crossword/trial";
import { krissKross } from "../kriss-kross/rules";
import { trial as krissKrossTrial } from "../kriss-kross/trial";
import { Table } from "../testing/table";
import { WAFFLE } from "./testing/grids";

const sent = (view) => JSON.parse(JSON.stringify(view));
const replyOf = (table) => sent(table.game.viewAfterMove(table.config, table.state, table.world()));

describe.each([
  { game: crossword, trial: crosswordTrial },
  { game: krissKross, trial: krissKrossTrial },
  { game: codeword, trial: codewordTrial },
])("$game.kind", ({ game, trial }) => {
  test("a reply, laid over a page that was loaded just before the move, gives the whole view", () => {
    const choices = fc.array(fc.nat(), { maxLength: 40, size: "max" });
    const property = fc.property(trial.documents, choices, (document, chosen) => {
      const table = new Table(game, document);
      for (const choice of chosen) {
        const [page, moves] = [sent(table.view), trial.moves(table.config, table.state)];
        if (table.over || table.wait(700).tryMove(moves[choice % moves.length])) continue;
        const laidOver = { ...page, ...replyOf(table) };
        if (table.view.paused) expect(laidOver).toMatchObject(sent(table.view));
        else expect(laidOver).toEqual(sent(table.view));
      }
    });
    fc.assert(property);
  });

  test("the reply to typing leaves out the drawing, clues and words, also after a pause", () => {
    const table = new Table(game, { kind: game.kind, grid: WAFFLE });
    table.move({ type: "pause" }).move({ type: "resume" }).move({ type: "enter", cells: [] });
    expect(Object.keys(replyOf(table)).sort().join(" ")).toBe(
      "contest entries flagged paused revealed stopwatch targetMs",
    );
  });
});
