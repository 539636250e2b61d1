import { shuffle } from "es-toolkit";
import { type ReactNode, useRef, useState } from "react";
import { Icon } from "@/lib/ui/play/icon";
import { type Action, PuzzleBar } from "../puzzles/bar-board";
import { puzzleBoard, type PuzzleProps } from "../puzzles/puzzle-board";
import { Glyph, Key } from "../words/key-board";
import { MessageLine } from "../words/message-board";
import { useMessage } from "../words/use-message";
import { type Typist, useTyping } from "../words/use-typing";
import { faultOf, hasSevenLetters } from "./flower";
import { FoundWords, Summary } from "./list-board";
import { Petals } from "./petals-board";
import type { Move, Reason, Shown } from "./rules";
import type { Text } from "./texts";

export { Summary };

const MAX_TYPED = 40;
const ROUND_KEY = "size-12 rounded-full border-2 border-line hover:bg-soft";

function WordFlower(board: PuzzleProps<Shown, Move, Text>): ReactNode {
  const { view, over, send, t, language } = board;
  const { centre, petals } = view;
  const entry = useRef<HTMLDivElement>(null);
  const [draft, setDraft] = useState<string[]>([]);
  const [places, setPlaces] = useState([...petals.keys()]);
  const { message, say, hush } = useMessage();

  async function enter(): Promise<void> {
    if (over || !draft.length) return;
    const word = draft.join("");
    setDraft([]);
    const fault = faultOf(draft, view);
    if (fault) return say(t(`flower.${fault}`), "bad");
    const reply = await send({ type: "guess", word });
    if (reply.refused !== undefined) return say(t(`flower.${reply.reason as Reason}`), "bad");
    say(
      hasSevenLetters(draft)
        ? t("flower.earnedDouble", { points: 2 * view.points })
        : t("flower.earned", { word, points: view.points }),
      "good",
    );
  }

  async function hint(): Promise<void> {
    const reply = await send({ type: "hint" });
    const hints = reply.refused !== undefined || reply.view.paused ? view.hints : reply.view.hints;
    if (hints.length) say(t("flower.hint", hints.at(-1)));
  }

  const typist: Typist = {
    type(letters) {
      if (over) return;
      hush();
      setDraft((typed) => [...typed, ...letters].slice(0, MAX_TYPED));
    },
    erase: () => setDraft((typed) => typed.slice(0, -1)),
    enter,
  };
  useTyping(entry, language, typist);

  const help: Action[] = [
    { label: t("puzzle.hint"), onChoose: hint },
    {
      label: t("flower.reveal"),
      confirm: t("flower.revealWarning"),
      onChoose: () => send({ type: "reveal" }),
    },
  ];
  const lookOf = (letter: string): string | undefined =>
    letter === centre
      ? "underline decoration-brand decoration-4 underline-offset-4"
      : petals.includes(letter)
        ? undefined
        : "text-muted line-through";

  return (
    <div className="pb-word-flower @container grid gap-2">
      <PuzzleBar board={board} help={help}>
        <span
          key={view.score}
          className="pb-score flex animate-pop items-center gap-1 rounded-full bg-soft px-2.5 py-1"
        >
          <Icon name="star" className="size-4 text-brand" />
          <span className="sr-only">{t("puzzle.score")}</span>
          {view.score}
        </span>
      </PuzzleBar>
      <div className="grid gap-x-6 gap-y-4 @lg:grid-cols-[3fr_2fr]">
        <div className="grid min-w-0 content-start gap-1">
          <div
            ref={entry}
            hidden={view.isSolution}
            role="group"
            tabIndex={0}
            aria-label={t("words.entry")}
            className="grid min-h-12 place-items-center rounded-2xl border-2 border-line px-2 text-center -outline-offset-2! outline-brand!"
          >
            <p aria-live="polite" dir="auto" className="text-2xl font-extrabold break-all">
              {draft.map((letter, at) => (
                <span key={at} className={lookOf(letter)}>
                  {letter}
                </span>
              ))}
            </p>
          </div>
          <MessageLine message={message}>{!view.found.length && t("flower.prompt")}</MessageLine>
          <Petals
            {...{ centre, petals, places }}
            centreLabel={t("flower.centreLetter", { letter: centre })}
            onLetter={(letter) => typist.type([letter])}
          />
          <div hidden={view.isSolution} className="mt-4 flex justify-center gap-3">
            <Key aria-label={t("words.delete")} className={ROUND_KEY} onClick={typist.erase}>
              <Glyph name="erase" />
            </Key>
            <Key
              aria-label={t("flower.shuffle")}
              className={ROUND_KEY}
              onClick={() => setPlaces(shuffle(places))}
            >
              <Glyph name="shuffle" />
            </Key>
            <Key
              className="min-w-28 rounded-full bg-brand px-5 text-lg text-on-brand"
              onClick={enter}
            >
              {t("words.enter")}
            </Key>
          </div>
        </div>
        <div className="grid content-start gap-4">
          <FoundWords view={view} t={t} />
          <Summary view={view} result={{}} {...{ t, language }} />
        </div>
      </div>
    </div>
  );
}

export const Board = puzzleBoard(WordFlower);
