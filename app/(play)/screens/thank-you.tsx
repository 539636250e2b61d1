import { type CSSProperties, type ReactNode, use, useEffect, useRef } from "react";
import type { ShownAttempt, ShownResult } from "@/lib/attempts/present";
import { raceTime } from "@/lib/texts/duration";
import type { PageText } from "@/lib/texts/pages";
import { buttonClass } from "@/lib/ui/play/button";
import { AwardList } from "./awards";
import { loadBoard } from "./load-board";
import { usePage } from "./page-context";
import { Message, Refusal, Submit } from "./parts";

const CONFETTI_COLOURS = ["#ffc83d", "#ff5d8f", "#3ddc97", "#4cc9f0", "#ffffff", "var(--pb-brand)"];

function Confetti(): ReactNode {
  return (
    <div
      aria-hidden
      className="pointer-events-none fixed inset-0 z-40 overflow-hidden motion-reduce:hidden"
    >
      {Array.from({ length: 54 }, (_, index) => (
        <i
          key={index}
          className="absolute top-0 h-3.5 w-2 animate-fall rounded-xs"
          style={
            {
              left: `${(index * 37) % 100}%`,
              background: CONFETTI_COLOURS[index % 6],
              animationDelay: `${(index * 53) % 1100}ms`,
              "--drift": `${((index * 29) % 40) - 20}vw`,
            } as CSSProperties
          }
        />
      ))}
    </div>
  );
}

function Ticket({ result, rank }: { result: ShownResult; rank?: number }): ReactNode {
  const { t } = usePage();
  const { score, correct, total, timeMs, tries, solved } = result;
  if (score === undefined && !solved) return null;
  const figures: [PageText, string | number | undefined][] = [
    ["thanks.correct", correct === undefined ? undefined : `${correct} / ${total}`],
    ["thanks.tries", tries],
    ["thanks.time", timeMs ? raceTime(timeMs) : undefined],
    ["thanks.rank", rank],
  ];
  return (
    <div className="pb-ticket animate-pop overflow-hidden rounded-2xl bg-soft tabular-nums">
      {score !== undefined && (
        <dl className="relative border-b-2 border-dashed border-line p-4 before:absolute before:-start-3 before:-bottom-3 before:size-6 before:rounded-full before:bg-surface after:absolute after:-end-3 after:-bottom-3 after:size-6 after:rounded-full after:bg-surface">
          <dt className="text-sm font-bold text-muted">{t("thanks.score")}</dt>
          <dd className="text-6xl leading-none font-black text-brand">{score}</dd>
        </dl>
      )}
      <dl className="flex justify-around gap-2 p-3">
        {figures.map(
          ([label, value]) =>
            value !== undefined && (
              <div key={label}>
                <dt className="text-sm font-bold text-muted">{t(label)}</dt>
                <dd dir="ltr" className="text-xl font-extrabold">
                  {value}
                </dd>
              </div>
            ),
        )}
      </dl>
    </div>
  );
}

/** `children` take the place of the prizes and buttons, which a kiosk shows in its own way. */
export function ThankYou({
  attempt,
  children,
}: {
  attempt: ShownAttempt;
  children?: ReactNode;
}): ReactNode {
  const { stage, screen, t } = usePage();
  const { Summary } = use(loadBoard(attempt.kind));
  const { awards, refusal, content, round } = screen;
  const result = attempt.result ?? {};
  const succeeded = result.passed || result.solved;
  const title =
    awards.length > 0
      ? "thanks.won"
      : succeeded
        ? "thanks.passed"
        : result.passed === false
          ? "thanks.failed"
          : "thanks.title";
  const ownRank =
    content?.tab === "leaderboard" && !content.ofRound && content.board.me?.score === result.score
      ? content.board.me?.rank
      : undefined;
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => heading.current?.focus({ preventScroll: true }), []);

  return (
    <>
      {(awards.length > 0 || succeeded) && <Confetti />}
      <h1 ref={heading} tabIndex={-1} className="text-3xl font-extrabold text-balance sm:text-4xl">
        {t(title)}
      </h1>
      {Summary && (
        <Summary
          view={attempt.view as never}
          result={result}
          t={t as (key: string) => string}
          language={stage.language}
        />
      )}
      <Ticket result={result} rank={attempt.practice ? undefined : ownRank} />
      {result.withheld && <Message icon="clock" title={t("thanks.withheld")} />}
      {result.soldOut && <Message icon="gift" title={t("thanks.soldOut")} />}
      {children ?? (
        <>
          <AwardList awards={awards} />
          {refusal?.code !== "already-played" && refusal && <Refusal refusal={refusal} />}
          {!refusal && round && (
            <Submit
              name="start"
              value={round.id}
              look={awards.length > 0 ? "secondary" : "primary"}
            >
              {t(result.passed === false ? "thanks.retry" : "thanks.again")}
            </Submit>
          )}
          {round?.reviewable && (
            <Submit name="review" value={round.reviewable} look="secondary">
              {t("welcome.review")}
            </Submit>
          )}
          {stage.thankYouLink && (
            <a
              href={stage.thankYouLink}
              target="_blank"
              rel="noopener"
              className={buttonClass("secondary")}
            >
              {t("thanks.link")}
            </a>
          )}
        </>
      )}
    </>
  );
}
