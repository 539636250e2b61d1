import { applyMove } from "@/lib/engine/apply-move";
import {
  type Game,
  type GameConfig,
  type GameMove,
  isRefusal,
  type Refusal,
  type World,
} from "@/lib/engine/game";
import { seededRandom } from "@/lib/engine/random";

export const START = Date.UTC(2030, 0, 1);

/** Plays one game through the engine on a clock that the test moves. */
export class Table<
  Config extends GameConfig,
  State extends object,
  Move extends GameMove,
  View extends object,
> {
  config: Config;
  state: State;
  now = START;
  private step = 0;

  constructor(
    readonly game: Game<Config, State, Move, View>,
    document: unknown,
    private readonly facts: Partial<World> & { seed?: string } = {},
  ) {
    this.config = game.config.parse(document);
    this.state = game.start(this.config, this.world());
  }

  world(): World {
    return {
      language: "en",
      now: this.now,
      random: seededRandom(`${this.facts.seed}:${this.step}`),
      ...this.facts,
    };
  }

  wait(ms: number) {
    this.now += ms;
    return this;
  }

  /** Returns the refusal, if there is one. */
  tryMove(move: Move | { type: "expire" }): Refusal | undefined {
    this.step++;
    const next = applyMove(this.game, this.config, this.state, move, this.world());
    if (isRefusal(next)) return next;
    // As the database would give it back.
    this.state = JSON.parse(JSON.stringify(next));
    return undefined;
  }

  move(move: Move | { type: "expire" }) {
    const refusal = this.tryMove(move);
    if (refusal) throw new Error(`${JSON.stringify(move)} was refused: ${refusal.message}`);
    return this;
  }

  get view() {
    return this.game.view(this.config, this.state, this.world());
  }

  get result() {
    return this.game.grade(this.config, this.state);
  }

  get over() {
    return this.game.isOver(this.config, this.state);
  }
}
