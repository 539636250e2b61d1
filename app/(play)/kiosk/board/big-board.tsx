"use client";

import { type ReactNode, useEffect, useState } from "react";
import type { Leaderboard } from "@/lib/leaderboards/read";
import type { Stage } from "@/lib/screens/screen";
import { translator } from "@/lib/texts/catalogue";
import { Card } from "@/lib/ui/play/card";
import { persist } from "../../screens/persist";
import { Scoreboard } from "../../screens/scoreboard";
import { readBoard } from "../actions";

const REFRESH_MS = 2000;

export function BigBoard({
  stage,
  span,
  first,
}: {
  stage: Stage;
  span: "today" | "event";
  first: Leaderboard;
}): ReactNode {
  const [board, setBoard] = useState(first);
  const [offline, setOffline] = useState(false);
  const t = translator(stage.texts);

  useEffect(() => {
    const timer = setTimeout(async () => {
      const latest = await persist(() => readBoard(span), setOffline);
      if (latest) setBoard(latest);
      else location.reload();
    }, REFRESH_MS);
    return () => clearTimeout(timer);
  }, [board, span]);

  return (
    <main className="mx-auto flex min-h-dvh max-w-[42em] flex-col items-center justify-center gap-[0.5em] p-[0.6em] text-[max(0.875rem,min(2.2vh,2.6vw))]">
      <header className="flex items-center gap-[0.8em]">
        {stage.pictures.logo && <img src={stage.pictures.logo} alt="" className="h-[2.6em]" />}
        <h1 className="text-[2.2em] leading-tight font-extrabold">{stage.name}</h1>
      </header>
      <nav className="flex gap-[0.5em] font-bold">
        {(["today", "event"] as const).map((other) => (
          <a
            key={other}
            href={`?span=${other}`}
            aria-current={other === span}
            className="rounded-full px-[1em] py-[0.25em] aria-current:bg-surface aria-current:text-ink"
          >
            {t(`kiosk.${other}`)}
          </a>
        ))}
      </nav>
      <Card>
        <Scoreboard board={board} t={t} />
      </Card>
      <p role="status" className="font-bold">
        {offline && t("page.reconnecting")}
      </p>
    </main>
  );
}
