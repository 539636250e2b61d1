import { chunk, range } from "es-toolkit";
import { describe, expect, test } from "vitest";
import { Table } from "../testing/table";
import { boxOf, outlineOf } from "./cut";
import { jigsaw } from "./rules";
import { sizeNear } from "./sizes";

const image = "/assets/harbour.webp";
const game = (settings, seed) =>
  new Table(jigsaw, { kind: "jigsaw", image, ...settings }, { seed });
const contest = (settings, seed) => game({ contest: true, ...settings }, seed);
const pieceOf = (table, slot) => table.state.progress.homes.indexOf(slot);

/** Puts the piece that belongs in slot `home` into `slot`. */
const put = (table, home, slot) => ({ type: "place", piece: pieceOf(table, home), slot });

function solve(table) {
  for (const slot of table.view.slots.keys()) table.move(put(table, slot, slot));
  return table;
}

describe("placing", () => {
  test("the last right piece finishes the puzzle, which has a time and no score", () => {
    const table = solve(game().wait(42_000));
    expect([table.over, table.result]).toEqual([true, { solved: true, timeMs: 42_000 }]);
  });

  test("a piece in its right place can be neither moved nor displaced", () => {
    const table = game();
    table.move(put(table, 0, 0));
    for (const move of [put(table, 0, 1), put(table, 0), put(table, 1, 0)])
      expect(table.tryMove(move).reason).toBe("snapped");
  });

  test("a piece in the way goes to where the other came from", () => {
    const table = game();
    const firstSlots = () => table.view.slots.slice(0, 2);
    table
      .move(put(table, 5, 0))
      .move(put(table, 6, 1))
      .move(put(table, 5, 1));
    expect(firstSlots()).toEqual([pieceOf(table, 6), pieceOf(table, 5)]);
    table.move(put(table, 7, 0)).move(put(table, 5));
    expect(table.view.slots).toEqual([pieceOf(table, 7), ...Array(11).fill(null)]);
  });

  test("a piece or a slot that is not there is refused", () => {
    for (const move of [
      { piece: 12, slot: 0 },
      { piece: 0, slot: 12 },
    ])
      expect(game().tryMove({ type: "place", ...move }).refused).toBe("illegal-move");
  });
});

describe("a contest", () => {
  const cutouts = (table) =>
    table.view.slots.map((_, piece) => jigsaw.picture(table.config, table.state, String(piece)));

  test("nothing snaps or finishes by itself, and Submit decides", () => {
    const [right, wrong] = [solve(contest()), solve(contest())];
    wrong.move(put(wrong, 0, 1));
    expect([right.over, wrong.over]).toEqual([false, false]);
    expect([right, wrong].map((table) => table.move({ type: "submit" }).result.solved)).toEqual([
      true,
      false,
    ]);
  });

  test("players with different shuffles start from the same view, without the picture", () => {
    const [one, other] = [contest({}, "a"), contest({}, "b")];
    expect(cutouts(one)).not.toEqual(cutouts(other));
    expect(one.view).toEqual(other.view);
    expect(JSON.stringify(one.view)).not.toContain(image);
  });

  test.each([
    [2, 2],
    [15, 10],
  ])(
    "all pieces of %i × %i have one size and shape, wholly inside the picture",
    (columns, rows) => {
      const pieces = cutouts(contest({ columns, rows }));
      expect(
        new Set(pieces.map(({ width, height, mask }) => `${width} ${height} ${mask}`)).size,
      ).toBe(1);
      const reach = pieces.flatMap((piece) => pointsOf(piece.mask, piece).flat());
      expect(reach.filter((fraction) => fraction < 0 || fraction > 1)).toEqual([]);
    },
  );

  test("only a contest's own pieces are cut", () => {
    const cut = ({ config, state }, name) => jigsaw.picture(config, state, name);
    for (const name of ["12", "-1", "", "0.0", "length"])
      expect(cut(contest(), name)).toBeUndefined();
    expect(cut(game(), "0")).toBeUndefined();
  });
});

/** Points along an outline, in fractions of the picture. */
function pointsOf(outline, { left, top, width, height }) {
  const controls = chunk(outline.match(/-?[\d.]+/g).map(Number), 2);
  return range(0, controls.length - 1, 3).flatMap((start) =>
    range(9).map((step) => {
      const [t, u] = [step / 8, 1 - step / 8];
      const along = (axis) =>
        [u ** 3, 3 * u * u * t, 3 * u * t * t, t ** 3].reduce(
          (sum, weight, index) => sum + weight * controls[start + index][axis],
          0,
        );
      return [left + along(0) * width, top + along(1) * height];
    }),
  );
}

describe("the cut", () => {
  const [TOP, RIGHT, BOTTOM, LEFT] = range(4);
  const sideOf = (cut, slot, side) =>
    chunk(pointsOf(outlineOf(cut, slot), boxOf(cut, slot)), 27)[side];
  const gap = (one, other) =>
    Math.max(
      ...one.map(([x, y], index) =>
        Math.hypot(x - other.at(-1 - index)[0], y - other.at(-1 - index)[1]),
      ),
    );

  test.each([false, true])("neighbours interlock without a gap (contest: %s)", (contest) => {
    const cut = { columns: 5, rows: 4, contest };
    for (const slot of range(20)) {
      if (slot % 5 < 4)
        expect(gap(sideOf(cut, slot, RIGHT), sideOf(cut, slot + 1, LEFT))).toBeLessThan(1e-4);
      if (slot < 15)
        expect(gap(sideOf(cut, slot, BOTTOM), sideOf(cut, slot + 5, TOP))).toBeLessThan(1e-4);
    }
  });

  test("outside a contest the border is straight and no two pieces are alike", () => {
    const cut = { columns: 15, rows: 10, contest: false };
    for (const [, y] of sideOf(cut, 3, TOP)) expect(y).toBeCloseTo(0, 4);
    for (const [x] of sideOf(cut, 29, RIGHT)) expect(x).toBeCloseTo(1, 4);
    expect(new Set(range(150).map((slot) => outlineOf(cut, slot))).size).toBe(150);
  });

  test("a suggested size follows the picture's shape", () => {
    expect([sizeNear(150, 3 / 2), sizeNear(12, 3 / 4)]).toEqual([
      { columns: 15, rows: 10 },
      { columns: 3, rows: 4 },
    ]);
  });
});

describe("the document", () => {
  test("it takes 4 to 150 pieces, and none of the scoring settings", () => {
    const takes = (settings) => jigsaw.config.safeParse({ kind: "jigsaw", ...settings }).success;
    expect(
      [
        { columns: 2, rows: 2 },
        { columns: 15, rows: 10 },
      ].map(takes),
    ).toEqual([true, true]);
    expect([{ columns: 1 }, { columns: 19, rows: 8 }, { points: 10 }].some(takes)).toBe(false);
  });

  test("a launch needs a picture, and a contest one that this server holds", () => {
    const linked = { image: "https://example.com/harbour.jpg" };
    const tables = [game({ image: undefined }), game(linked), contest(linked), contest()];
    expect(tables.map(({ config }) => jigsaw.problems(config).length)).toEqual([1, 0, 1, 0]);
  });
});
