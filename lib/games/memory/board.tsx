import clsx from "clsx";
import { type ReactNode, useEffect } from "react";
import { type BoardProps, type SummaryProps, useEnding } from "@/lib/ui/play/board";
import { Countdown } from "@/lib/ui/play/countdown";
import { Icon } from "@/lib/ui/play/icon";
import { playSound, SOUNDS } from "@/lib/ui/play/sound";
import { Card } from "./card-board";
import { SECONDS, WARNING_SECONDS } from "./fixed";
import type { Move, View } from "./rules";
import type { Text } from "./texts";
import { useFlips } from "./use-flips";
import { useGridFocus } from "@/lib/ui/play/use-grid-focus";

type Props = BoardProps<View, Move, Text>;

const pairsOf = ({ cards }: View): { found: number; total: number } => ({
  found: cards.filter(({ matched }) => matched).length / 2,
  total: cards.length / 2,
});

function nameOf({ view: { cards, faces }, t }: Props, card: number): string {
  const index = faces.findIndex(({ image }) => image === cards[card]!.face);
  const { name, text } = faces[index] ?? {};
  return text ? t(text) : name?.trim() || t("memory.picture", { number: index + 1 });
}

function announcement(board: Props, card: number | undefined): string {
  const { view, t } = board;
  if (card === undefined || !view.cards[card]!.face) return "";
  const name = nameOf(board, card);
  if (view.cards[card]!.matched) return t("memory.match", { name });
  return view.missUntil ? t("memory.miss", { name }) : name;
}

/** As wide as lets every row fit the screen, with cards between 2.75rem and 9rem where there is room. */
const deckWidth = (columns: number, rows: number): string =>
  `min(100%, clamp(${columns * 2.75}rem, (100svh - 12rem) * ${columns / rows}, ${columns * 9}rem))`;

function Deck(board: Props): ReactNode {
  const { view, t } = board;
  const { cards, columns } = view;
  const { isUp, missShowing, latest, flip } = useFlips(board);
  const { gridProps, tabIndexOf } = useGridFocus(cards.length);
  return (
    <>
      <div
        role="group"
        aria-label={t("memory.cards")}
        {...gridProps}
        className={clsx(
          "pb-deck mx-auto grid select-none",
          cards.length > 30 ? "gap-0.5 sm:gap-1.5" : "gap-2",
        )}
        style={{
          gridTemplateColumns: `repeat(${columns}, 1fr)`,
          width: deckWidth(columns, cards.length / columns),
        }}
      >
        {cards.map(({ face, matched }, card) => (
          <Card
            key={card}
            card={card}
            face={face}
            state={matched ? "matched" : !isUp(card) ? "hidden" : missShowing ? "missed" : "open"}
            onFlip={flip}
            aria-label={
              face && isUp(card)
                ? t(matched ? "memory.matched" : "memory.turned", {
                    number: card + 1,
                    name: nameOf(board, card),
                  })
                : t("memory.hidden", { number: card + 1 })
            }
            tabIndex={tabIndexOf(card)}
          />
        ))}
      </div>
      <p role="status" className="sr-only">
        {announcement(board, latest)}
      </p>
      <div hidden>
        {view.faces.map(({ image }) => (
          <img key={image} src={image} alt="" />
        ))}
      </div>
    </>
  );
}

export function Board(board: Props): ReactNode {
  const { view, over, t } = board;
  const { found, total } = pairsOf(view);
  const cleared = found === total;
  const ending = over ? t(cleared ? "memory.cleared" : "feedback.timeUp") : "";
  useEnding(board, ending || cleared ? 1500 : 0);
  useEffect(() => {
    if (over) playSound(cleared ? SOUNDS.finish : SOUNDS.timeUp);
  }, [over, cleared]);

  return (
    <div data-wide={view.columns > 6 ? "" : undefined} className="relative grid gap-3">
      <Countdown
        clock={over ? { ...board, deadline: undefined } : board}
        totalMs={SECONDS * 1000}
        warningMs={WARNING_SECONDS * 1000}
        restingMs={view.finalMs}
        label={t("quiz.timeLeft")}
      >
        <span className="text-sm text-muted">{t("memory.pairs", { found, total })}</span>
        <span
          key={view.score}
          className="pb-score animate-pop rounded-full bg-soft px-3.5 py-1 text-xl min-w-18 text-center"
        >
          <span className="sr-only">{t("puzzle.score")} </span>
          {view.score}
        </span>
      </Countdown>
      <Deck {...board} />
      <div role="status" className="pointer-events-none absolute inset-0 grid place-items-center">
        {ending && (
          <p
            className={clsx(
              "flex animate-pop items-center gap-2 rounded-2xl px-6 py-4 text-2xl font-extrabold shadow-card",
              cleared ? "bg-good text-white" : "bg-ink text-surface",
            )}
          >
            <Icon name={cleared ? "check" : "clock"} className="size-7" />
            {ending}
          </p>
        )}
      </div>
    </div>
  );
}

export function Summary({ view, t }: SummaryProps<View, Text>): ReactNode {
  return <p className="text-lg font-bold text-muted">{t("memory.pairs", pairsOf(view))}</p>;
}
