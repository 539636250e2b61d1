import type { ReactNode } from "react";
import type { Fixture } from "@/lib/engine/fixture";
import type { GameConfig } from "@/lib/engine/game";
import type { Order } from "@/lib/engine/generator";
import type { Language } from "@/lib/texts/catalogue";
import type { Lens } from "./lens";

export interface EditorProps<Config> {
  game: Lens<Config>;
  language: Language;
  timezone: string;
  /** Gives each game a round, a day or a week after the last, with the limits and texts of this one. The first replaces this game. */
  fillRounds(games: GameConfig[], everyDays: number): void;
  /** Why the campaign has no room for these games in place of this one, if it has not. */
  objectionToRounds(games: GameConfig[]): string | undefined;
  readFeeds(): Promise<{ key: string; name: string; fixtures: Fixture[] }[]>;
  /** Runs this kind's generator on the server and merges its puzzle into the game, or says why not. */
  generate(order: Omit<Order, "language">): Promise<{ impossible?: string }>;
}

export interface EditorModule {
  /** The Game tab. */
  Settings(props: EditorProps<GameConfig>): ReactNode;
  /** The Questions or Puzzle tab. */
  Content(props: EditorProps<GameConfig>): ReactNode;
}
