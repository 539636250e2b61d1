import { z } from "zod";
import { invalidField } from "@/lib/runtime/failure";
import { readFootballData } from "./football-data";
import { readOpenfootball } from "./openfootball";
import type { Reading } from "./reading";

export const MAX_FEED_BYTES = 20_000_000;

const matches = z.array(z.unknown());

const feedFile = z
  .object({
    name: z.string().max(200).optional(),
    matches: matches.optional(),
    rounds: z.array(z.object({ name: z.string().optional(), matches })).optional(),
    resultSet: z.object({ count: z.int().optional() }).optional(),
  })
  .refine((file) => file.matches ?? file.rounds);

export interface FeedReading extends Reading {
  /** How many matches the provider has, if it says. A paged reply holds fewer. */
  total?: number;
}

function jsonOf(text: string): unknown {
  try {
    return JSON.parse(text.replace(/^\uFEFF/, ""));
  } catch (error) {
    throw invalidField("", `This is not JSON: ${(error as Error).message}`);
  }
}

/** Reads a reply of football-data.org or an openfootball file. `timezone` is for times that name none. */
export function readFixtures(text: string, timezone: string): FeedReading {
  const { data: file } = feedFile.safeParse(jsonOf(text));
  if (!file)
    throw invalidField("", 'This is not a list of matches: it has neither "matches" nor "rounds".');
  const all =
    file.matches ??
    file.rounds!.flatMap(({ name, matches }) =>
      matches.map((match) => ({ round: name, ...(match as object) })),
    );
  const isFootballData =
    file.resultSet || all.some((match) => Object.hasOwn(Object(match), "utcDate"));
  return isFootballData
    ? { ...readFootballData(all), total: file.resultSet?.count }
    : readOpenfootball(all, file.name, timezone);
}
