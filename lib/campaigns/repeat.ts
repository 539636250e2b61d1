import { DateTime } from "luxon";
import { newId } from "@/lib/engine/fields";
import type { GameConfig } from "@/lib/engine/game";
import type { CampaignDocument } from "./document/campaign";
import { MAX_DOCUMENT_BYTES, MAX_ROUNDS } from "./document/limits";
import type { RoundDocument } from "./document/round";
import { addDays, asWallTime, isBareDate } from "./time";

/** By the calendar, so that 09:00 stays 09:00 across a clock change. */
function shifted(text: string, days: number, zone: string): string {
  const wall = asWallTime(text, zone);
  return addDays(wall.slice(0, 10), days) + wall.slice(10);
}

/** "Day 1" becomes "Day 2". A name without a number gains one. */
function numbered(name: string | undefined, step: number): string | undefined {
  if (!name) return undefined;
  const counted = name.replace(/\d+(?=\D*$)/, (number) => String(Number(number) + step));
  return counted === name ? `${name} ${step + 1}` : counted;
}

export interface Repeat {
  everyDays: number;
  copies: number;
  zone: string;
  /** For a round that has no start of its own. */
  firstDay: string;
  takenIds: string[];
}

/** The round followed by its copies. One without dates is given those of the first period. */
export function repeated(
  round: RoundDocument,
  { everyDays, copies, zone, firstDay, takenIds }: Repeat,
): RoundDocument[] {
  const startsAt = round.startsAt ?? firstDay;
  const endsAt =
    round.endsAt ?? shifted(startsAt, isBareDate(startsAt) ? everyDays - 1 : everyDays, zone);
  const copyOf = (step: number): RoundDocument => {
    const id = numbered(round.id, step)!.replace(" ", "-");
    const days = step * everyDays;
    return {
      ...round,
      id: takenIds.includes(id) || id.length > 64 ? newId() : id,
      name: numbered(round.name, step),
      startsAt: shifted(startsAt, days, zone),
      endsAt: shifted(endsAt, days, zone),
    };
  };
  return [
    { ...round, startsAt, endsAt },
    ...Array.from({ length: copies }, (_, index) => copyOf(index + 1)),
  ];
}

/** The rounds, with one of them replaced by a series that has a game for each period. */
export function withSeries(
  { rounds, timezone: zone, startsAt }: CampaignDocument,
  id: string,
  games: GameConfig[],
  everyDays: number,
  now: number,
): RoundDocument[] {
  const firstDay = startsAt ?? DateTime.fromMillis(now, { zone }).toISODate()!;
  const repeat = {
    everyDays,
    copies: games.length - 1,
    zone,
    firstDay,
    takenIds: rounds.map((round) => round.id),
  };
  return rounds.flatMap((round) =>
    round.id === id
      ? repeated(round, repeat).map((copy, index) => ({ ...copy, game: games[index]! }))
      : round,
  );
}

export function objectionToSeries(
  document: CampaignDocument,
  id: string,
  games: GameConfig[],
): string | undefined {
  const others = document.rounds.filter((round) => round.id !== id);
  if (others.length + games.length > MAX_ROUNDS)
    return `A campaign has at most 1,000 rounds, so there is room for ${MAX_ROUNDS - others.length}.`;
  const bytes = new Blob([JSON.stringify([{ ...document, rounds: others }, games])]).size;
  return bytes > MAX_DOCUMENT_BYTES
    ? "With these the campaign would be larger than 10 MB. Take fewer."
    : undefined;
}
