import { range, sumBy, unzip } from "es-toolkit";
import type { Random } from "@/lib/engine/random";
import { Canvas, CENTRE, type Placement, STRIDE } from "./canvas";
import { BLOCK } from "./geometry";

/** Counted in words laid, not in time, so that a seed gives the same grid on every machine. */
const EFFORT = 1_200_000;
const ONE_START_FROM = 36;
/** A layout's worth is counted in letters placed, and a crossing is as good as this many. */
const CROSSING_WORTH = 3;
/** The loss of worth that the search accepts about one time in three, to get out of dead ends. */
const TEMPERATURE = 3;
/** How much longer than a square's a grid's side may be. */
const STRETCH = 1.2;
/** In cells, from the middle of one word to the middle of another. */
const WIDEST_TEAR = 8;

interface Layout {
  placements: Placement[];
  crossings: number;
  area: number;
  worth: number;
}

export interface LaidOut {
  grid: string[][];
  /** Places in the list. */
  placed: Set<number>;
}

/** Lays those of the placements that hang together with one of them, which moves to the centre. */
function layConnected(canvas: Canvas, placements: Placement[], anchor: Placement): void {
  const shift = CENTRE - anchor.start;
  canvas.restart(anchor.word, anchor.step);
  let waiting = placements.filter((placement) => placement !== anchor);
  for (let before = Infinity; waiting.length < before;) {
    before = waiting.length;
    waiting = waiting.filter(({ word, start, step }) => {
      if (!canvas.crossingsAt(word, start + shift, step)) return true;
      canvas.lay({ word, start: start + shift, step });
      return false;
    });
  }
}

/** The placements that are left after a hole is torn around one of them. */
function tear(placements: Placement[], words: number[][], random: Random): Placement[] {
  const middleOf = ({ word, start, step }: Placement): number =>
    start + (words[word]!.length >> 1) * step;
  const centre = middleOf(random.pick(placements));
  const reach = random.int(WIDEST_TEAR);
  return placements.filter((placement) => {
    const middle = middleOf(placement);
    const rows = Math.abs(Math.floor(middle / STRIDE) - Math.floor(centre / STRIDE));
    return rows + Math.abs((middle % STRIDE) - (centre % STRIDE)) > reach;
  });
}

/** Lays the words that are not on the canvas, the long ones mostly first. */
function mend(canvas: Canvas, words: number[][], random: Random): void {
  const isLaid = new Uint8Array(words.length);
  for (const { word } of canvas.placements) isLaid[word] = 1;
  const missing = range(words.length)
    .filter((word) => !isLaid[word])
    .map((word) => ({ word, urgency: words[word]!.length + 6 * random.float() }))
    .sort((one, other) => other.urgency - one.urgency);
  for (const { word } of missing) {
    const placement = canvas.bestPlace(word, random.float);
    if (placement) canvas.lay(placement);
  }
}

function rework(canvas: Canvas, from: Placement[], words: number[][], random: Random): Layout {
  const kept = from.length > 0 ? tear(from, words, random) : [];
  if (kept.length > 0) layConnected(canvas, kept, random.pick(kept));
  else canvas.restart(random.int(words.length), 1);
  mend(canvas, words, random);
  const { placements, crossings, area } = canvas;
  const letters = sumBy(placements, ({ word }) => words[word]!.length);
  return { placements, crossings, area, worth: letters + CROSSING_WORTH * crossings };
}

/** More words come first, then a crossing for every word, then a smaller grid, then more crossings. */
function isBetter(layout: Layout, best: Layout): boolean {
  const count = layout.placements.length;
  const lead =
    count - best.placements.length ||
    Math.min(layout.crossings, count) - Math.min(best.crossings, count) ||
    best.area - layout.area ||
    layout.crossings - best.crossings;
  return lead > 0;
}

/** Tears and mends a layout over and over, and tightens the frame each time that all words fit. */
function search(canvas: Canvas, words: number[][], rounds: number, random: Random): Layout {
  const maxSide = canvas.frame.side;
  const longest = Math.max(...words.map((word) => word.length));
  let current = rework(canvas, [], words, random);
  let best = current;
  for (let round = 0; round < rounds; round++) {
    const next = rework(canvas, current.placements, words, random);
    if (next.worth >= current.worth + TEMPERATURE * Math.log(random.float())) current = next;
    if (isBetter(next, best)) best = next;

    // Some lists cannot have it all, so after a while the best so far is the one to tighten.
    const hasAll = Math.min(best.placements.length, best.crossings) === words.length;
    if ((hasAll || round > rounds / 3) && canvas.frame.area >= best.area) {
      const side = Math.max(longest, Math.ceil(Math.sqrt(best.area) * STRETCH));
      canvas.frame = { area: best.area - 1, side: Math.min(side, maxSide) };
      current = { ...best, worth: -Infinity };
    }
  }
  return best;
}

/** One connected grid with no accidental words. No word may be longer than `maxSide`. */
export function layOut(spellings: string[][], maxSide: number, random: Random): LaidOut {
  const alphabet = [...new Set([BLOCK, ...spellings.flat()])];
  const words = spellings.map((letters) => letters.map((letter) => alphabet.indexOf(letter)));
  const frame = { area: maxSide ** 2, side: maxSide };
  // A short list soon settles into one shape, so it gains more from fresh starts than from patience.
  const starts = Math.ceil(ONE_START_FROM / words.length);
  const rounds = EFFORT / (words.length + 15) / starts;
  const { placements } = range(starts)
    .map(() => search(new Canvas(words, frame), words, rounds, random))
    .reduce((best, layout) => (isBetter(layout, best) ? layout : best));
  const canvas = new Canvas(words, frame);
  layConnected(canvas, placements, placements[0]!);

  const grid = range(canvas.top, canvas.bottom + 1).map((row) =>
    range(canvas.left, canvas.right + 1).map(
      (col) => alphabet[canvas.letters[row * STRIDE + col]!]!,
    ),
  );
  return {
    // Upright suits a phone.
    grid: grid.length < grid[0]!.length ? unzip(grid) : grid,
    placed: new Set(placements.map(({ word }) => word)),
  };
}
