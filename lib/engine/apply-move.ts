import {
  type Game,
  type GameConfig,
  type GameMove,
  type Refusal,
  refuse,
  type World,
} from "./game";

/** A move this long after a deadline was probably made in time, and held up on its way. */
export const LATE_GRACE_MS = 1000;
const EARLY_GRACE_MS = 250;

/** Every timed game takes this move, so no game's own schema lists it. */
export const EXPIRE = { type: "expire" } as const;

const tooEarly = (until: number): Refusal => ({
  refused: "too-early",
  message: "It is too early for this move.",
  until,
});

/** The state after a deadline that is past even for a delayed move, if there is one. */
export function expireIfOverdue<Config extends GameConfig, State extends object>(
  { clock }: Game<Config, State>,
  config: Config,
  state: State,
  world: World,
): State | undefined {
  const deadline = clock?.deadline?.(config, state) ?? Infinity;
  return world.now > deadline + LATE_GRACE_MS ? clock?.expire?.(config, state, world) : undefined;
}

/** Plays a move in a game that is not over, holding it to the game's deadline and pause. */
export function applyMove<Config extends GameConfig, State extends object>(
  game: Game<Config, State>,
  config: Config,
  state: State,
  move: GameMove,
  world: World,
): State | Refusal {
  const { clock } = game;
  const deadline = clock?.deadline?.(config, state);
  if (move.type === EXPIRE.type) {
    if (deadline === undefined || !clock?.expire) return refuse("No countdown is running.");
    return world.now < deadline ? tooEarly(deadline) : clock.expire(config, state, world);
  }

  const expired = expireIfOverdue(game, config, state, world);
  if (expired) return expired;

  const pauseEnd = clock?.pausedUntil?.(config, state) ?? 0;
  if (world.now < pauseEnd - EARLY_GRACE_MS) return tooEarly(pauseEnd);

  const now = Math.min(Math.max(world.now, pauseEnd), deadline ?? Infinity);
  return game.play(config, state, move, { ...world, now, arrivedAt: world.now });
}
