import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { campaignDocument, withAttemptsFilled } from "@/lib/campaigns/document/campaign";
import { WEEKDAYS } from "@/lib/campaigns/document/dates";
import { planOf } from "@/lib/campaigns/plan";
import { endOf, startOf } from "@/lib/campaigns/time";
import { withoutBlock } from "@/lib/campaigns/week";
import { yesNoQuestions } from "@/lib/games/testing/questions";
import { barrierTo } from "./rules";
import { isSlotOpen, nextOpening } from "./time-slots";

const at = (time) => Date.parse(`${time}Z`);
const game = (kind) => ({ kind, questions: yesNoQuestions(1) });
const failed = (round, time) => ({
  round,
  status: "finished",
  passed: false,
  submittedAt: at(time),
});

function refusal(document, roundId, time, player = {}, campaign = {}) {
  const plan = planOf(
    withAttemptsFilled(campaignDocument.parse({ name: "Test", players: "token", ...document })),
  );
  return barrierTo({
    campaign: { plan, pauseMessage: null, archived: false, finalised: new Map(), ...campaign },
    round: plan.roundsById.get(roundId),
    player: { segments: new Set(), attempts: [], turns: new Map(), points: 0, ...player },
    now: at(time),
  });
}

describe("limits", () => {
  const rounds = [
    {
      id: "r1",
      game: game("prize-quiz"),
      maxIncorrectAttempts: 2,
      retryCooldownHours: 0.5,
      lockUntil: { round: "r3" },
    },
    { id: "r2", game: game("prize-quiz") },
    { id: "r3", game: game("prize-quiz"), startsAt: "2030-01-03" },
  ];
  const twice = {
    attempts: [failed("r1", "2030-01-01T09:00"), failed("r1", "2030-01-01T10:00")],
    turns: new Map([["", 1]]),
  };

  test("a lock until round 3 shuts rounds 1 and 2, turn or no turn, and round 3 starts clean", () => {
    for (const id of ["r1", "r2"])
      expect(refusal({ rounds }, id, "2030-01-02T12:00", twice)).toEqual({
        code: "locked-out",
        until: at("2030-01-03T00:00"),
      });
    expect(refusal({ rounds }, "r3", "2030-01-03T00:00", twice)).toBeUndefined();
    expect(
      refusal({ rounds, externalLimits: true }, "r1", "2030-01-02T12:00", twice),
    ).toBeUndefined();
  });

  test("a cooldown runs from the submission", () => {
    const once = { attempts: twice.attempts.slice(0, 1) };
    expect(
      ["09:29", "09:30"].map((time) => refusal({ rounds }, "r1", `2030-01-01T${time}`, once)?.code),
    ).toEqual(["cooling-down", undefined]);
  });

  test("guests play on, others once, and a turn buys one more", () => {
    const [rounds, attempts] = [
      [{ id: "r1", game: game("knowledge-quiz") }],
      [failed("r1", "2030-01-01T09:00")],
    ];
    const codeFor = (players, turns) =>
      refusal({ rounds, players }, "r1", "2030-01-02T00:00", { attempts, turns: new Map(turns) })
        ?.code;
    expect([
      codeFor("guest"),
      codeFor("token"),
      codeFor("token", [["r1", 1]]),
      codeFor("token", [["r2", 1]]),
    ]).toEqual([undefined, "already-played", undefined, "already-played"]);
  });

  test("the first refusal that applies is the one shown, and an open attempt outlasts its slot", () => {
    const document = {
      excludedSegments: ["out"],
      timeSlots: [{ days: ["mon"], from: "09:00", to: "10:00" }],
      rounds: [{ id: "r1", game: game("knowledge-quiz"), cost: 5 }],
    };
    const codeFor = (time, player, campaign) =>
      refusal(document, "r1", time, player, campaign)?.code;
    const [shut, open, excluded] = [
      "2030-01-01T00:00",
      "2030-01-07T09:00",
      { segments: new Set(["out"]) },
    ];
    expect([
      codeFor(shut, excluded, { pauseMessage: "" }),
      codeFor(shut, excluded),
      codeFor(shut),
      codeFor(open),
    ]).toEqual(["paused", "not-eligible", "outside-time-slot", "not-enough-points"]);
    expect(codeFor(shut, { attempts: [{ round: "r1", status: "playing" }] })).toBeUndefined();
  });
});

describe("clocks", () => {
  const BERLIN = "Europe/Berlin";

  test("a skipped time moves forward, a repeated one is the first, and a bare end is the end of its day", () => {
    expect([
      startOf("2030-03-31T02:30", BERLIN),
      startOf("2030-10-27T02:30", BERLIN),
      endOf("2030-12-24", BERLIN),
    ]).toEqual(["2030-03-31T01:30", "2030-10-27T00:30", "2030-12-24T23:00"].map(at));
  });

  test("a slot over midnight belongs to the day that it starts on", () => {
    const slots = [{ days: ["fri"], from: "22:00", to: "02:00" }];
    expect(
      ["2030-01-05T01:59", "2030-01-05T02:00", "2030-01-04T01:00"].map((time) =>
        isSlotOpen(slots, BERLIN, startOf(time, BERLIN)),
      ),
    ).toEqual([true, false, false]);
  });

  const time = fc
    .nat(47)
    .map((half) => `${String(half >> 1).padStart(2, "0")}:${half % 2 ? "30" : "00"}`);
  const slots = fc.array(
    fc.record({ days: fc.subarray([...WEEKDAYS], { minLength: 1 }), from: time, to: time }),
    { minLength: 1, maxLength: 2 },
  );
  const HALF_HOUR = 1_800_000;

  test("the next opening is the first open moment, also across a clock change", () => {
    fc.assert(
      fc.property(
        slots,
        fc.constantFrom("2030-03-30T20:00", "2030-10-26T20:00"),
        fc.nat(12),
        (slots, start, halves) => {
          const now = at(start) + halves * HALF_HOUR;
          let first = now;
          while (!isSlotOpen(slots, BERLIN, first)) first += HALF_HOUR;
          // The second pass through a repeated hour can open a slot in its middle.
          if (first > now && first !== at("2030-10-27T01:00"))
            expect(nextOpening(slots, BERLIN, now)).toBe(first);
        },
      ),
    );
  });

  test("closing a block of the week closes just that", () => {
    fc.assert(
      fc.property(slots, fc.nat(7 * 48 - 1), (slots, half) => {
        const now = at("2030-01-07T00:00") + half * HALF_HOUR;
        const inBlock = half >= 48 + 12 && half < 48 + 36;
        expect(
          isSlotOpen(withoutBlock(slots, { days: ["tue"], from: 360, to: 1080 }), "UTC", now),
        ).toBe(!inBlock && isSlotOpen(slots, "UTC", now));
      }),
    );
  });
});
