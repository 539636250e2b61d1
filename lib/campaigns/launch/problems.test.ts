import { expect, test } from "vitest";
import { yesNoQuestions } from "@/lib/games/testing/questions";
import { campaignDocument } from "../document/campaign";
import { planOf } from "../plan";
import { launchProblems } from "./problems";

const quiz = (kind = "knowledge-quiz", extra = {}) => ({
  kind,
  questions: yesNoQuestions(2),
  ...extra,
});
const round = (extra) => ({ rounds: [{ id: "r1", game: quiz(), ...extra }] });
const prize = (when, promotion = "hat") => ({
  prizes: [{ id: "p", name: "Prize", promotion, when }],
});
const parsed = (change) =>
  campaignDocument.parse({ name: "Test", players: "token", ...round(), ...change });

const check = (change, published) =>
  launchProblems(parsed(change), {
    now: Date.UTC(2030, 0, 1),
    ...{
      lobbies: new Set(["main"]),
      segments: new Set(),
      feeds: new Set(),
      playedRounds: new Set(),
      turnTargets: new Map(),
      corrections: [],
    },
    promotions: new Map([
      ["hat", { type: "item", stock: 5 }],
      ["spin", { type: "turn", stock: null, turnCampaign: "gone" }],
    ]),
    published: published && planOf(parsed(published)),
  }).map(({ path, warning }) => (warning ? `warning: ${path}` : path));

test.each([
  [{}, []],
  [round({ game: quiz("knowledge-quiz", { questions: [] }) }), ["rounds.0.game.questions"]],
  [{ endsAt: "2030-02-01", ...round({ endsAt: "2030-02-02" }) }, ["rounds.0.endsAt"]],
  [round({ game: quiz("prize-quiz"), lockUntil: { round: "r9" } }), ["rounds.0.lockUntil"]],
  [round({ game: quiz("prize-quiz"), lockUntil: { round: "r1" } }), ["rounds.0.lockUntil"]],
  [round({ game: quiz("self-paced-quiz", { contest: true }) }), ["rounds.0.endsAt"]],
  [round({ game: quiz("prediction") }), ["rounds.0.game.questions.0"]],
  [{ excludedSegments: ["nobody"] }, ["excludedSegments.0"]],
  [{ players: "email" }, ["players"]],
  [{ texts: { de: { nonsense: "x" } } }, ["texts.de.nonsense"]],
  [prize({ minCorrect: 1 }, "nothing"), ["prizes.0.promotion"]],
  [prize({ minCorrect: 1 }, "spin"), ["prizes.0.promotion"]],
  [prize({ minCorrect: 3 }), ["prizes.0.when.minCorrect"]],
  [prize({ ranks: [1, 3] }), ["rounds.0.game.bonusNeedsPercent"]],
  [{ players: "guest", ...prize({ minCorrect: 1 }) }, ["prizes.0.promotion"]],
  [{ players: "guest", kioskOnly: true, ...prize({ minCorrect: 1 }) }, []],
  [
    { ...round({ game: { kind: "memory" } }), ...prize({ outcome: "hat" }) },
    ["prizes.0.when.outcome"],
  ],
])("the launch check of case %# names the field", (change, paths) => {
  expect(check(change)).toEqual(paths);
});

test("it warns of changes that cut into play under way", () => {
  expect(check({ players: "guest", ...round({ endsAt: "2030-02-01" }) }, {})).toEqual([
    "warning: players",
    "warning: rounds.0.endsAt",
  ]);
});
