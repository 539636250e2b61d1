import clsx from "clsx";
import { type ReactNode, useRef, useState } from "react";
import { Icon } from "@/lib/ui/play/icon";
import { PuzzleBar } from "../puzzles/bar-board";
import { directionOfLetters, graphemesOf } from "../puzzles/letters";
import { puzzleBoard, type PuzzleProps } from "../puzzles/puzzle-board";
import { Keyboard, type KeyLook } from "../words/keyboard-board";
import { MessageLine } from "../words/message-board";
import { useMessage } from "../words/use-message";
import { type Typist, useTyping } from "../words/use-typing";
import type { Mark, MarkedGuess } from "./marks";
import type { Move, Shown } from "./rules";
import type { Text } from "./texts";
import { inWords, LOOKS, MarkedRow, OpenRow, TICK } from "./tiles-board";

export { Summary } from "./summary-board";

type Props = PuzzleProps<Shown, Move, Text>;

const BEST_FIRST: Mark[] = ["correct", "present", "absent"];

const KEY_LOOKS: Record<Mark, string> = {
  ...LOOKS,
  correct: "rounded-lg bg-good text-white",
  absent: "rounded-lg font-normal! text-muted line-through",
};

function bestMarkOf(letter: string, guesses: MarkedGuess[]): Mark | undefined {
  const marks = guesses.flatMap(({ word, marks }) => {
    const letters = graphemesOf(word);
    return marks.filter((_, at) => letters[at] === letter);
  });
  return BEST_FIRST.find((mark) => marks.includes(mark));
}

function Legend({ t }: Pick<Props, "t">): ReactNode {
  return (
    <ul className="flex flex-wrap justify-center gap-x-3 text-xs">
      {BEST_FIRST.map((mark) => (
        <li key={mark} className="flex items-center gap-1">
          <span className={clsx("grid size-3.5 place-items-center", LOOKS[mark])}>
            {mark === "correct" && <Icon name="check" className="size-3" />}
          </span>
          {t(`guess.${mark}`)}
        </li>
      ))}
    </ul>
  );
}

function WordGuess(board: Props): ReactNode {
  const { view, over, send, t, language } = board;
  const { guesses, length, tries, keyboard } = view;
  const entry = useRef<HTMLDivElement>(null);
  const [draft, setDraft] = useState<string[]>([]);
  // Guesses on their way keep their rows, so that typing never waits for the network.
  const [sent, setSent] = useState<{ letters: string[]; row: number }[]>([]);
  const { message, say, hush } = useMessage();
  const waiting = sent.filter(({ row }) => row >= guesses.length);
  const current = guesses.length + waiting.length;
  const open = !over && current < tries;

  async function enter(): Promise<void> {
    if (!open || !draft.length) return;
    if (draft.length < length) return say(t("guess.length", { length }), "bad");
    const guess = { letters: draft, row: current };
    setSent((others) => [...others, guess]);
    setDraft([]);
    const reply = await send({ type: "guess", word: draft.join("") });
    setSent((all) => all.filter((other) => other !== guess));
    if (!reply.refused) return;
    setDraft((typedSince) => (typedSince.length ? typedSince : guess.letters));
    if (reply.reason === "unknown") say(t("guess.unknown"), "bad");
  }

  const typist: Typist = {
    type(letters) {
      if (!open || !letters.every((letter) => keyboard.join("").includes(letter))) return;
      hush();
      setDraft((typed) => [...typed, ...letters].slice(0, length));
    },
    erase() {
      hush();
      setDraft((typed) => typed.slice(0, -1));
    },
    enter,
  };
  useTyping(entry, language, typist);

  function lookOf(letter: string): KeyLook | undefined {
    const mark = bestMarkOf(letter, guesses);
    return (
      mark && {
        className: KEY_LOOKS[mark],
        note: t(`guess.${mark}`),
        badge: mark === "correct" && TICK,
      }
    );
  }

  function rowAt(row: number): ReactNode {
    if (guesses[row]) return <MarkedRow key={row} guess={guesses[row]} t={t} />;
    const active = open && row === current;
    const letters = active ? draft : waiting[row - guesses.length]?.letters;
    return <OpenRow key={row} {...{ letters, length, active }} />;
  }

  const latest = guesses.at(-1);
  return (
    <div className="pb-word-guess grid gap-1">
      <PuzzleBar board={board} hideSubmit>
        {!over && (
          <span className="ms-auto text-muted">
            {t("guess.try", { try: guesses.length + 1, tries })}
          </span>
        )}
      </PuzzleBar>
      <div
        ref={entry}
        role="group"
        tabIndex={0}
        aria-label={t("words.entry")}
        dir={directionOfLetters(keyboard.join(""))}
        className="mx-auto my-0.5 grid w-full gap-1.5 rounded-lg text-2xl font-extrabold outline-offset-4! outline-brand/60!"
        style={{ maxWidth: `calc(${length} * clamp(2.75rem, 8svh, 4rem))` }}
      >
        {Array.from({ length: view.isSolution ? 1 : tries }, (_, row) => rowAt(row))}
      </div>
      <p aria-live="polite" className="sr-only">
        {draft.length ? draft.join(" ") : latest && inWords(latest, t)}
      </p>
      {!view.isSolution && (
        <>
          <MessageLine message={message}>
            {view.answer ? (
              <strong className="text-lg text-ink">
                {t("guess.answer", { word: view.answer })}
              </strong>
            ) : (
              <Legend t={t} />
            )}
          </MessageLine>
          <Keyboard label={t("guess.keyboard")} rows={keyboard} {...{ typist, lookOf, t }} />
        </>
      )}
    </div>
  );
}

export const Board = puzzleBoard(WordGuess);
