import { type ReactNode, useState } from "react";
import { type Action, PuzzleBar } from "../puzzles/bar-board";
import { directionOfLetters } from "../puzzles/letters";
import { puzzleBoard, type PuzzleProps } from "../puzzles/puzzle-board";
import { MessageLine } from "../words/message-board";
import { useMessage } from "../words/use-message";
import { LetterGrid } from "./grid-board";
import { type Line, lineKey, textOn } from "./lines";
import { MarkedLines, WordsToFind } from "./list-board";
import type { Move, Shown } from "./rules";
import type { Text } from "./texts";
import { useSelection } from "./use-selection";

/** A grid with more columns than this needs the wide card to have its list beside it. */
const NARROW_COLS = 12;

function WordSearch(board: PuzzleProps<Shown, Move, Text>): ReactNode {
  const { view, over, send, t } = board;
  const { grid, words, contest } = view;
  const [sent, setSent] = useState<Line[]>([]);
  const { message, say } = useMessage();

  /** The puzzle after a move, unless the move was refused. */
  async function play(move: Move): Promise<Shown | undefined> {
    const reply = await send(move);
    return reply.refused !== undefined || reply.view.paused ? undefined : reply.view;
  }

  const drawn = ({ lines }: Shown, line: Line): Shown["lines"][number] | undefined =>
    lines.find((other) => lineKey(other) === lineKey(line));

  function unselect({ from, to }: Line): void {
    if (!over) void send({ type: "unselect", from, to });
  }

  async function select(line: Line): Promise<void> {
    if (over) return;
    if (drawn(view, line)) return contest ? unselect(line) : say(t("search.nothing"));
    setSent((others) => [...others, line]);
    const next = await play({ type: "select", ...line });
    setSent((all) => all.filter((other) => other !== line));
    if (contest)
      return next
        ? say(t("search.marked", { word: textOn(grid, line) }))
        : say(t("search.full"), "bad");
    const word = next && drawn(next, line)?.word;
    if (word === undefined) say(t("search.nothing"));
    else say(t("search.found", { word: words[word]! }), "good");
  }

  async function hint(): Promise<void> {
    const { word, at } = ((await play({ type: "hint" })) ?? view).hints.at(-1) ?? {};
    if (at) say(t("search.hint", { word: words[word!]!, row: at[0] + 1, col: at[1] + 1 }));
  }

  async function reveal(): Promise<void> {
    const line = (await play({ type: "reveal" }))?.lines.at(-1);
    if (line) say(`${words[line.word!]}: ${t("puzzle.revealed")}`);
  }

  const rightToLeft = directionOfLetters(words.join("")) === "rtl";
  const selection = useSelection(grid, rightToLeft, select);
  const help: Action[] = [
    { label: t("puzzle.hint"), onChoose: hint },
    { label: t("puzzle.revealWord"), confirm: t("search.revealWarning"), onChoose: reveal },
  ];
  const waiting = selection.anchor && {
    text: t("search.otherEnd"),
    tone: "plain" as const,
    serial: 0,
  };

  return (
    <div
      className="pb-word-search @container grid gap-2"
      data-wide={(grid[0]?.length ?? 0) > NARROW_COLS || undefined}
    >
      <PuzzleBar board={board} help={help}>
        <span dir="ltr" className="pb-score rounded-full bg-soft px-2.5 py-1 tabular-nums">
          {view.lines.length}/{words.length}
        </span>
      </PuzzleBar>
      <div className="grid gap-x-5 @lg:grid-cols-[minmax(0,5fr)_minmax(0,2fr)]">
        <div>
          <LetterGrid {...{ view, rightToLeft, selection, sent, t }} />
          <MessageLine message={waiting ?? message}>{!over && t("search.prompt")}</MessageLine>
        </div>
        <div className="grid content-start gap-3">
          <WordsToFind view={view} t={t} />
          {contest && <MarkedLines view={view} t={t} onRemove={unselect} />}
        </div>
      </div>
    </div>
  );
}

export const Board = puzzleBoard(WordSearch);
