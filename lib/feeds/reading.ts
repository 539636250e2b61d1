import type { Fixture } from "@/lib/engine/fixture";

export interface Reading {
  items: Fixture[];
  skipped: { where: string; why: string }[];
}

/** A match that cannot be read is listed with the reason, and does not spoil the rest. */
export function readEach(matches: unknown[], read: (match: unknown) => Fixture | string): Reading {
  const outcomes = matches.map(read);
  return {
    items: outcomes.filter((outcome) => typeof outcome !== "string"),
    skipped: outcomes.flatMap((why, index) =>
      typeof why === "string" ? { where: `match ${index + 1}`, why } : [],
    ),
  };
}

export const wrongField = ({ issues }: { issues: { path: PropertyKey[] }[] }): string =>
  `Its "${issues[0]!.path.join(".")}" is missing or cannot be read.`;
