import type { ReactNode } from "react";
import type { TabContent } from "@/lib/screens/screen";
import { Card } from "@/lib/ui/play/card";
import { AwardList, PrizeHeading } from "./awards";
import { usePage } from "./page-context";
import { Facts, Message, Prose } from "./parts";
import { Calendar, RoundList } from "./rounds";
import { Scoreboard } from "./scoreboard";

function TabButton({
  show,
  current,
  children,
}: {
  show: string;
  current: boolean;
  children: ReactNode;
}): ReactNode {
  return (
    <button
      name="show"
      value={show}
      aria-current={current}
      className="pb-tab min-h-11 grow rounded-xl px-3 font-bold text-muted hover:text-ink aria-current:bg-surface aria-current:text-ink aria-current:shadow-sm"
    >
      {children}
    </button>
  );
}

const TAB_BAR = "flex flex-wrap gap-1 rounded-2xl bg-soft p-1";

function Content({ content }: { content: TabContent }): ReactNode {
  const { stage, screen, t } = usePage();
  switch (content.tab) {
    case "rounds":
      return stage.calendar ? (
        <Calendar rounds={content.rounds} />
      ) : (
        <RoundList rounds={content.rounds.filter((round) => round.state !== "closed")} />
      );
    case "leaderboard":
      return (
        <>
          {content.hasRounds && (
            <div className={TAB_BAR}>
              <TabButton show="leaderboard" current={!content.ofRound}>
                {t("board.overall")}
              </TabButton>
              <TabButton show="leaderboard:round" current={content.ofRound}>
                {screen.round?.name}
              </TabButton>
            </div>
          )}
          <Scoreboard board={content.board} t={t} />
        </>
      );
    case "prizes":
      return content.prizes.map(({ id, title, image, conditions, drawn, entry }) => (
        <PrizeHeading key={id} title={title} image={image}>
          <Facts facts={conditions} />
          {entry && <p className="text-sm text-muted">{entry}</p>}
          {drawn && (
            <a
              href={`/play/${stage.slug}/draw`}
              target="_blank"
              className="py-1 text-sm font-bold underline"
            >
              {t("prize.checkDraw")}
            </a>
          )}
        </PrizeHeading>
      ));
    case "rules":
      return <Prose html={content.html} />;
    case "howToPlay":
      return content.html ? (
        <Prose html={content.html} />
      ) : (
        <ol className="grid gap-3">
          {content.steps.map((step, index) => (
            <li key={index} className="flex items-center gap-3">
              <span
                aria-hidden
                className="grid size-8 shrink-0 place-items-center rounded-full bg-soft font-extrabold text-brand"
              >
                {index + 1}
              </span>
              {step}
            </li>
          ))}
        </ol>
      );
    case "myPrizes":
      return content.awards.length > 0 ? (
        <AwardList awards={content.awards} />
      ) : (
        <Message icon="gift" title={t("award.none")} />
      );
  }
}

export function Tabs(): ReactNode {
  const {
    screen: { tabs, content, form },
    t,
  } = usePage();
  if (!content || form) return null;
  return (
    <Card className="pb-tabs grid max-w-lg grid-cols-1 content-start gap-4 lg:min-h-96">
      <nav className={TAB_BAR}>
        {tabs.map((tab) => (
          <TabButton key={tab} show={tab} current={tab === content.tab}>
            {t(`tab.${tab}`)}
          </TabButton>
        ))}
      </nav>
      <Content content={content} />
    </Card>
  );
}
