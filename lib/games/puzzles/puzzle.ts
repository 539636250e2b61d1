import { z } from "zod";
import {
  type Game,
  type GameMove,
  isRefusal,
  type Refusal,
  refuse,
  type Result,
  type Traits,
  type World,
} from "@/lib/engine/game";
import type { Catalogue, Language, Phrase } from "@/lib/texts/catalogue";
import { type StopwatchMove, stopwatchMoves } from "./moves";
import { type PuzzleSettings, withSettingsOf } from "./settings";
import { elapsedMs, stopped, type Stopwatch } from "./stopwatch";
import type { PuzzleText } from "./texts";

/** How a player's progress stands against the solution. */
export interface Marks extends Pick<Result, "correct" | "total" | "tries"> {
  /** Earned so far, less penalties and without the bonus. Absent in a kind that has no points. */
  points?: number;
  /** Nothing is left to do. Outside a contest this ends the puzzle. */
  complete: boolean;
  /** The player gave up or ran out of tries, which ends the puzzle unsolved. */
  lost?: boolean;
  /** Something was revealed, so the result does not count as `solved`. */
  revealed?: boolean;
  forfeitsBonus?: boolean;
}

export interface PuzzleState<Progress> {
  stopwatch: Stopwatch;
  /** Kept because grading compares letters, and is not told the language. */
  language: Language;
  over?: true;
  /** The latest move ended a pause. */
  resumed?: true;
  /** Made for the archive, and played by nobody. */
  isSolution?: true;
  progress: Progress;
}

export interface Status {
  stopwatch: Stopwatch;
  contest: boolean;
  /** 0 when there is no bonus to earn. */
  targetMs: number;
  /** How it ended, which a contest never tells. */
  ending?: "complete" | "incomplete";
  isSolution?: true;
}

/** What a kind shows, with what the bar needs. */
export type OpenView<Shown> = Shown & Status & { paused: false };
/** A pause sends none of the puzzle, so that nobody studies it off the clock. */
export type PuzzleView<Shown> = OpenView<Shown> | (Status & { paused: true });

export type PuzzleGame<
  Config extends PuzzleSettings,
  Progress,
  Move extends GameMove,
  Shown,
> = Game<Config, PuzzleState<Progress>, Move | StopwatchMove, PuzzleView<Shown>>;

/** What is particular to one kind of puzzle. `definePuzzle` adds all that they share. */
export interface Puzzle<
  Config extends PuzzleSettings,
  Progress,
  Move extends GameMove,
  Shown,
> extends Pick<Game<Config>, "kind" | "title" | "summary" | "config" | "problems" | "howToPlay"> {
  /** Default: "Puzzle". */
  contentTab?: string;
  /** Default: nothing but the kind. The shared settings of the game it replaces are added. */
  blank?: Game["blank"];
  /** Spread `puzzleTexts` into them. */
  texts: Catalogue & Record<PuzzleText, unknown>;
  /** The kind's own moves, each a strict object with a literal `type`. */
  moves: readonly (z.ZodType<Move> & z.core.$ZodTypeDiscriminable)[];
  /** The moves that a contest refuses. */
  help: readonly Move["type"][];
  /** Added to those of every puzzle. Leave the bonus out of `maxScore`. */
  traits?(config: Config): Traits;
  start(config: Config, world: World): Progress;
  /** Called only while the stopwatch runs. `elapsedMs` is its reading. */
  play(
    config: Config,
    progress: Progress,
    move: Move,
    world: World & { elapsedMs: number },
  ): Progress | Refusal;
  mark(config: Config, progress: Progress, language: Language): Marks;
  /** In a contest it must give no sign of what is right, even when `over`. */
  show(config: Config, progress: Progress, world: World & { over: boolean }): Shown;
  /** The parts of `show` that a move can change, for a kind whose other parts are large. */
  showChanges?(progress: Progress): Partial<Shown>;
  /** Whether the marks are `complete` or `lost`, for a kind that can tell faster than it marks. */
  isDone?(config: Config, progress: Progress, language: Language): boolean;
  /** Progress that shows the whole solution, for the archive. */
  solution(config: Config, world: World): Progress;
}

const MINUTE_MS = 60_000;

function bonusAt(
  timeMs: number,
  { targetMinutes = 0, bonusPerMinute = 0 }: PuzzleSettings,
): number {
  return Math.max(0, Math.floor(targetMinutes - timeMs / MINUTE_MS)) * bonusPerMinute;
}

function sharedPhrases(settings: PuzzleSettings): (Phrase & { key: PuzzleText })[] {
  const { targetMinutes: minutes = 0, bonusPerMinute: points = 0, contest } = settings;
  const mode = { key: contest ? "puzzle.howTo.contest" : "puzzle.howTo.pause" } as const;
  return minutes && points
    ? [{ key: "puzzle.howTo.bonus", values: { minutes, points } }, mode]
    : [mode];
}

const finished = <Progress>(state: PuzzleState<Progress>, now: number): PuzzleState<Progress> => ({
  ...state,
  stopwatch: stopped(state.stopwatch, now),
  over: true,
});

const isPaused = ({ stopwatch, over }: PuzzleState<unknown>): boolean =>
  !over && stopwatch.runningSince === undefined;

const isStopwatchMove = (move: GameMove): move is StopwatchMove =>
  move.type === "pause" || move.type === "resume" || move.type === "submit";

function workStopwatch<Progress>(
  { contest }: PuzzleSettings,
  state: PuzzleState<Progress>,
  { type }: StopwatchMove,
  now: number,
): PuzzleState<Progress> | Refusal {
  if (type === "submit") return finished(state, now);
  if (contest) return refuse("A contest cannot be paused.", "contest");
  const stopwatch = stopped(state.stopwatch, now);
  if (type === "pause") return { ...state, stopwatch };
  return { ...state, stopwatch: { ...stopwatch, runningSince: now }, resumed: true };
}

function grade(settings: PuzzleSettings, state: PuzzleState<unknown>, marks: Marks): Result {
  const { points, complete, lost, revealed, forfeitsBonus, ...counts } = marks;
  const timeMs = state.stopwatch.bankedMs;
  const won = Boolean(state.over) && complete && !lost;
  const result = { ...counts, timeMs, solved: won && !revealed };
  if (points === undefined) return result;
  const bonus = won && !forfeitsBonus ? bonusAt(timeMs, settings) : 0;
  return { ...result, score: Math.max(0, points + bonus) };
}

/** Gives a kind the stopwatch, the bonus, contest mode and the archive. */
export function definePuzzle<
  Config extends PuzzleSettings,
  Progress extends object,
  Move extends GameMove,
  Shown extends object,
>(puzzle: Puzzle<Config, Progress, Move, Shown>): PuzzleGame<Config, Progress, Move, Shown> {
  const { kind, title, summary, config, texts, problems, showChanges } = puzzle;
  const marksOf = (settings: Config, { progress, language }: PuzzleState<Progress>): Marks =>
    puzzle.mark(settings, progress, language);

  function statusOf(settings: Config, state: PuzzleState<Progress>): Status {
    const { contest = false, targetMinutes = 0, bonusPerMinute } = settings;
    const targetMs = bonusPerMinute ? targetMinutes * MINUTE_MS : 0;
    const status = { stopwatch: state.stopwatch, contest, targetMs };
    if (!state.over || contest) return status;
    const { complete, lost } = marksOf(settings, state);
    const ending = complete && !lost ? "complete" : "incomplete";
    return { ...status, ending, isSolution: state.isSolution };
  }

  function isDone(settings: Config, state: PuzzleState<Progress>): boolean {
    if (puzzle.isDone) return puzzle.isDone(settings, state.progress, state.language);
    const { complete, lost = false } = marksOf(settings, state);
    return complete || lost;
  }

  function view(settings: Config, state: PuzzleState<Progress>, world: World): PuzzleView<Shown> {
    const status = statusOf(settings, state);
    if (isPaused(state)) return { ...status, paused: true };
    const { progress, language, over = false } = state;
    const shown = puzzle.show(settings, progress, { ...world, language, over });
    return { ...shown, ...status, paused: false };
  }

  return {
    ...{ kind, title, summary, config, texts, problems },
    contentTab: puzzle.contentTab ?? "Puzzle",
    blank: (previous) => withSettingsOf(previous, puzzle.blank?.(previous) ?? { kind }, config),
    move: z.discriminatedUnion("type", [...stopwatchMoves, ...puzzle.moves]),
    howToPlay: (settings) => [...puzzle.howToPlay(settings), ...sharedPhrases(settings)],

    traits(settings) {
      const own = puzzle.traits?.(settings) ?? {};
      return {
        ranked: true,
        solvable: true,
        contest: settings.contest,
        allowsHelp: puzzle.help.length > 0 && !settings.contest,
        ...own,
        maxScore: own.maxScore === undefined ? undefined : own.maxScore + bonusAt(0, settings),
      };
    },

    start: (settings, world) => ({
      stopwatch: { bankedMs: 0, runningSince: world.now },
      language: world.language,
      progress: puzzle.start(settings, world),
    }),

    play(settings, state, move, world) {
      if (isStopwatchMove(move)) return workStopwatch(settings, state, move, world.now);
      if (isPaused(state)) return refuse("The puzzle is paused.", "paused");
      if (settings.contest && puzzle.help.includes(move.type))
        return refuse("A contest gives no help.", "contest");

      const progress = puzzle.play(settings, state.progress, move, {
        ...world,
        language: state.language,
        elapsedMs: elapsedMs(state.stopwatch, world.now),
      });
      if (isRefusal(progress)) return progress;
      const next = { stopwatch: state.stopwatch, language: state.language, progress };
      return !settings.contest && isDone(settings, next) ? finished(next, world.now) : next;
    },

    close: (_, state, { now }) => finished(state, now),
    isOver: (_, { over }) => over === true,

    view,
    viewAfterMove:
      showChanges &&
      ((settings, state, world) => {
        // A page that was loaded during a pause has nothing to lay the changes over.
        if (state.resumed || state.over || isPaused(state)) return view(settings, state, world);
        const changes = { ...showChanges(state.progress), ...statusOf(settings, state) };
        return { ...changes, paused: false } as Partial<OpenView<Shown>>;
      }),

    grade: (settings, state) => grade(settings, state, marksOf(settings, state)),

    archive: {
      practice: (settings) => (settings.contest ? { ...settings, contest: false } : settings),
      solved: (settings, world) => ({
        stopwatch: { bankedMs: 0 },
        language: world.language,
        over: true,
        isSolution: true,
        progress: puzzle.solution(settings, world),
      }),
    },
  };
}
