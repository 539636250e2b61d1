import { expect, test } from "vitest";
import { listedMatch } from "@/lib/testing/loopback";
import { readFixtures } from "./read";

const open = (match, zone = "UTC") =>
  readFixtures(
    JSON.stringify({
      matches: [
        { date: "2027-06-01", time: "20:00", team1: "Reds", team2: { name: "Blues" }, ...match },
      ],
    }),
    zone,
  );
const goalsAt = (...minutes) => minutes.map((minute) => ({ minute }));

test("the score is that after 90 minutes, or none", () => {
  const matches = [
    { score: [2, 0] },
    { score: { ft: [1, 1], et: [2, 1] }, goals1: goalsAt(10, "104"), goals2: goalsAt("90+3") },
    { score: { et: [1, 1], p: [4, 2] } },
    { score: { ft: [2, 1] }, goals1: goalsAt(10, 104), goals2: goalsAt(50) },
    { score: { ft: [0, 3] }, status: "awarded" },
  ];
  expect(matches.map((match) => open(match).items[0].score)).toEqual([
    [2, 0],
    [1, 1],
    undefined,
    undefined,
    undefined,
  ]);
});

test("a shoot-out's kicks never count, whatever the duration says", () => {
  const score = {
    duration: "REGULAR",
    fullTime: { home: 5, away: 4 },
    penalties: { home: 4, away: 3 },
  };
  const matches = [score, { ...score, regularTime: { home: 1, away: 1 } }].map((score, id) =>
    listedMatch(id, "Reds", "Blues", "2027-06-01T20:00:00Z", { status: "FINISHED", score }),
  );
  expect(readFixtures(JSON.stringify({ matches }), "UTC").items.map((item) => item.score)).toEqual([
    undefined,
    [1, 1],
  ]);
});

test("a time is in its own zone or else the feed's, and one that is unclear is skipped with the reason", () => {
  expect(
    ["20:00", "20:00 CEST", "9:30 UTC-6"].map(
      (time) => open({ time }, "Europe/London").items[0].startsAt,
    ),
  ).toEqual(["2027-06-01T19:00:00Z", "2027-06-01T18:00:00Z", "2027-06-01T15:30:00Z"]);
  expect(open({ time: "20:00 IST" })).toEqual({
    items: [],
    skipped: [{ where: "match 1", why: expect.stringContaining("20:00 IST") }],
  });
});
