export type Score = [home: number, away: number];

/** A match as a sports feed reports it. */
export interface Fixture {
  id: string;
  home: string;
  away: string;
  startsAt: string;
  status: "scheduled" | "live" | "finished" | "postponed" | "cancelled" | "awarded";
  /** After 90 minutes and stoppage time. Absent where the feed does not state that. */
  score?: Score;
  halfTime?: Score;
  league?: string;
  matchday?: string;
}

export interface Followed {
  source: string;
  startsAt: number;
}

/** Lets a game's questions follow the matches of a feed. */
export interface FeedFollower<Config> {
  followed(config: Config): Followed[];
  /** The config with its matches moved and flagged as the feed has them. */
  reschedule(config: Config, source: string, fixtures: Map<string, Fixture>, now: number): Config;
  /** The right options of each question that the feed settles beyond doubt. */
  settle(
    config: Config,
    source: string,
    fixtures: Map<string, Fixture>,
    now: number,
  ): { question: string; correct: string[] }[];
}
