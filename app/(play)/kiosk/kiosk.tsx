"use client";

import { type ReactNode, startTransition, useEffect, useState } from "react";
import type { Screen, Stage } from "@/lib/screens/screen";
import { Card } from "@/lib/ui/play/card";
import { PrizeHeading } from "../screens/awards";
import { usePage } from "../screens/page-context";
import { Panel } from "../screens/panel";
import { Message, Submit } from "../screens/parts";
import { PlayerForm } from "../screens/player-form";
import { Scoreboard } from "../screens/scoreboard";
import { type Act, useScreen } from "../screens/use-screen";

const SIGNS_OF_LIFE = ["pointerdown", "keydown", "input"];

/** Calls back when nobody has touched the device for a while. A new `since` starts the wait again. */
function useIdle(ms: number | undefined, since: unknown, onIdle: () => void): void {
  useEffect(() => {
    if (!ms) return;
    let timer = setTimeout(onIdle, ms);
    const wake = (): void => {
      clearTimeout(timer);
      timer = setTimeout(onIdle, ms);
    };
    for (const type of SIGNS_OF_LIFE) addEventListener(type, wake, true);
    return () => {
      clearTimeout(timer);
      for (const type of SIGNS_OF_LIFE) removeEventListener(type, wake, true);
    };
  }, [ms, since, onIdle]);
}

function Tickets({ dropped }: { dropped: boolean }): ReactNode {
  const { screen, t } = usePage();
  return (
    <>
      {screen.awards.map(({ id, title, image, ticket }) => (
        <article
          key={id}
          className="pb-award flex items-center justify-between gap-3 rounded-2xl border-2 border-gold p-3"
        >
          <PrizeHeading title={title} image={image}>
            <p className="text-sm text-muted">{t("kiosk.showTicket")}</p>
            <code dir="ltr" className="text-xl font-bold tracking-wider">
              {ticket?.code}
            </code>
          </PrizeHeading>
          <img
            src={ticket?.qr}
            alt={t("kiosk.showTicket")}
            className="size-32 shrink-0 rounded-lg"
          />
        </article>
      ))}
      {dropped && <Message icon="pause" title={t("kiosk.dropped")} />}
      <Submit name="next">{t("kiosk.next")}</Submit>
    </>
  );
}

function Sides({ dropped }: { dropped: boolean }): ReactNode {
  const {
    screen: { content, form, attempt, pass, refusal },
    t,
  } = usePage();
  return (
    <main className="my-auto flex w-full flex-col items-center justify-center gap-4 landscape:flex-row landscape:*:shrink! landscape:*:self-center! [&_.pb-outcome_a]:hidden [&_.pb-share]:hidden landscape:has-[.pb-award]:[&_.pb-hero]:hidden">
      <Panel
        below={
          (form || (!attempt && (pass || refusal))) && (
            <Submit name="next" look="quiet">
              {t("page.back")}
            </Submit>
          )
        }
      >
        <Tickets dropped={dropped} />
      </Panel>
      {content?.tab === "leaderboard" && !form && (
        <Card className="max-w-lg">
          <h2 className="mb-2 text-center text-2xl font-extrabold">{t("tab.leaderboard")}</h2>
          <Scoreboard board={content.board} t={t} />
        </Card>
      )}
    </main>
  );
}

export function Kiosk({
  stage,
  welcome,
  idleMs,
  act,
}: {
  stage: Stage;
  welcome: Screen;
  idleMs: number;
  act: Act;
}): ReactNode {
  const screens = useScreen(welcome, act);
  const { screen, offline, fetchScreen, show, receivedAt } = screens;
  const [droppedIn, setDroppedIn] = useState<string>();
  if (offline && screen.attempt?.status === "playing" && droppedIn !== screen.attempt.id)
    setDroppedIn(screen.attempt.id);

  const [returnToWelcome] = useState(
    () => () =>
      void fetchScreen({ next: "" }).then((fetched) => startTransition(() => show(fetched))),
  );
  useIdle(offline || screen.attempt?.deadline ? undefined : idleMs, screen, returnToWelcome);

  useEffect(() => void (screen.unpaired && location.reload()), [screen]);

  // A browser allows full screen only in answer to a touch.
  useEffect(() => {
    const fill = (): unknown =>
      document.fullscreenElement ??
      document.documentElement.requestFullscreen?.().catch(() => undefined);
    addEventListener("click", fill);
    return () => removeEventListener("click", fill);
  }, []);

  return (
    <PlayerForm stage={stage} screens={screens}>
      {/* New fields for every screen, so that nothing which one guest typed is left for the next. */}
      <Sides key={receivedAt} dropped={droppedIn === screen.attempt?.id} />
    </PlayerForm>
  );
}
