import type { Match } from "./config";

type Sides = Pick<Match, "home" | "away" | "startsAt">;

export const isSameMatch = (one?: Sides, other?: Sides): boolean =>
  Boolean(
    one &&
    other &&
    one.home === other.home &&
    one.away === other.away &&
    one.startsAt === other.startsAt,
  );
