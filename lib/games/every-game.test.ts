import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { LANGUAGES } from "@/lib/texts/catalogue";
import { boards } from "./boards";
import { editors } from "./editors";
import { examples } from "./examples";
import { games } from "./registry";
import { Table } from "./testing/table";

const trials = import.meta.glob("./*/trial.ts", { eager: true, import: "trial" });

const steps = fc.array(
  fc.record({
    choice: fc.nat(),
    waitMs: fc.oneof(
      { weight: 12, arbitrary: fc.nat(3500) },
      { weight: 1, arbitrary: fc.nat(90_000) },
    ),
  }),
  { maxLength: 60, size: "max" },
);

function freeze(value) {
  if (value && typeof value === "object" && !Object.isFrozen(value))
    Object.values(Object.freeze(value)).forEach(freeze);
  return value;
}

const placeholders = (text) => [...new Set(text.match(/\{\w+\}/g))].sort();

describe.each(games)("$kind", (game) => {
  const trial = trials[`./${game.kind}/trial.ts`];
  const plays = fc.record({ document: trial.documents, seed: fc.string(), steps });

  function playOut({ document, seed, steps }, inspect = () => {}) {
    const table = new Table(game, document, { seed });
    freeze(table.config);
    inspect(table);
    for (const { choice, waitMs } of steps) {
      if (table.over) break;
      const moves = [
        ...trial.moves(table.config, freeze(table.state)).map((move) => game.move.parse(move)),
        { type: "expire" },
      ];
      table.wait(waitMs).tryMove(moves[choice % moves.length]);
      inspect(table);
    }
    return table;
  }

  test("any moves leave a state that can be shown, graded and closed", () => {
    const inspect = (table) => {
      const { score = 0, correct = 0, timeMs } = table.result;
      const { maxScore = Infinity, maxCorrect = Infinity } = game.traits(table.config);
      expect([score, timeMs].every((figure) => Number.isInteger(figure) && figure >= 0)).toBe(true);
      expect(score).toBeLessThanOrEqual(maxScore);
      expect(correct).toBeLessThanOrEqual(maxCorrect);
      expect(table.view).toBeTypeOf("object");
      if (!table.over)
        expect(
          game.isOver(table.config, game.close(table.config, table.state, table.world())),
        ).toBe(true);
    };
    fc.assert(fc.property(plays, (play) => void playOut(play, inspect)));
  });

  test("a replay gives the same state and grade", () => {
    fc.assert(
      fc.property(plays, (play) => {
        const [first, second] = [playOut(play), playOut(play)];
        expect([second.state, second.result]).toEqual([first.state, first.result]);
      }),
    );
  });

  test("no view gives a secret away", () => {
    const inspect = (table) => {
      const shown = JSON.stringify(table.view);
      expect(
        trial.secrets(table.config, table.state).filter((secret) => shown.includes(secret)),
      ).toEqual([]);
      const twin = trial.twin?.(table.config, table.state);
      if (twin) expect(game.view(twin.config, twin.state, table.world())).toEqual(table.view);
    };
    fc.assert(fc.property(plays, (play) => void playOut(play, inspect)));
  });

  test("a saved document reads back unchanged", () => {
    fc.assert(
      fc.property(trial.documents, (document) => {
        const saved = JSON.parse(JSON.stringify(game.config.parse(document)));
        expect(game.config.parse(saved)).toEqual(saved);
      }),
    );
  });

  test("a blank game can be saved and checked, whatever it replaces", () => {
    for (const previous of [
      undefined,
      ...examples.map((example) =>
        games.find(({ kind }) => kind === example.game.kind).config.parse(example.game),
      ),
    ]) {
      const config = game.config.parse(game.blank(previous));
      expect(game.problems(config, "en")).toBeInstanceOf(Array);
      expect(game.traits(config)).toBeTypeOf("object");
    }
  });

  test("it has a board, an editor and an example that is ready to publish", () => {
    expect([game.kind in boards, game.kind in editors]).toEqual([true, true]);
    const config = game.config.parse(
      examples.find((example) => example.game.kind === game.kind).game,
    );
    expect(game.problems(config, "en")).toEqual([]);
    for (const { key } of game.howToPlay(config)) expect(game.texts).toHaveProperty([key]);
  });

  test("every translation keeps the placeholders, and no other game words the key differently", () => {
    for (const [key, text] of Object.entries(game.texts)) {
      for (const language of LANGUAGES)
        expect(placeholders(text[language]), `${key} ${language}`).toEqual(placeholders(text.en));
      for (const other of games)
        expect(other.texts[key] ?? text, `${key} in ${other.kind}`).toEqual(text);
    }
  });
});
