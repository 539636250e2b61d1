import type { Arbitrary } from "fast-check";

/** What the shared property suite needs to know about a kind. Each folder exports one from `trial.ts`. */
export interface Trial<Config, State, Move> {
  /** Playable game documents. */
  documents: Arbitrary<unknown>;
  /** Moves worth trying in this state: enough good ones to finish a game, and some bad ones. */
  moves(config: Config, state: State): Move[];
  /** Strings that the view of this state must not contain. */
  secrets(config: Config, state: State): string[];
  /** The same position with all that is still hidden changed. Its view must be the same. */
  twin?(config: Config, state: State): { config: Config; state: State };
}
