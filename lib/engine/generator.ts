import type { Language } from "@/lib/texts/catalogue";
import type { GameConfig } from "./game";
import type { Random } from "./random";

/** What staff ask of a generator, in the editor or on the command line. */
export interface Order {
  language: Language;
  words?: { word: string; clue?: string }[];
  size?: number;
  difficulty?: string;
  /** The ways in which hidden words may run. */
  directions?: string[];
  /** Letters to build the puzzle on, the most important first. */
  letters?: string;
}

export interface Generator<Config extends GameConfig = GameConfig> {
  /** Without words from staff, a generator can fill many rounds at once. */
  needsWords: boolean;
  /** The order that would make another puzzle like this one. */
  orderLike?(config: Config): Partial<Order>;
  /** Returns the puzzle's content without its settings, or says why the order cannot be met. */
  generate(order: Order, random: Random): (GameConfig & Partial<Config>) | { impossible: string };
}
