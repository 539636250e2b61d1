"use client";

import { type ReactNode, startTransition, useEffect } from "react";
import type { Screen, Stage } from "@/lib/screens/screen";
import { CleanAddress } from "./clean-address";
import { Panel } from "./panel";
import { PlayerForm } from "./player-form";
import { passInHistory, rememberPass } from "./remember";
import { Tabs } from "./tabs";
import { useHost, useHostEvents } from "./use-host";
import { type Act, useScreen } from "./use-screen";

export function CampaignPage({
  stage,
  arrival,
  act,
}: {
  stage: Stage;
  arrival: Screen;
  act: Act;
}): ReactNode {
  const screens = useScreen(arrival, act);
  const { screen, fetchScreen, show } = screens;

  useEffect(() => {
    if (screen.pass) rememberPass(stage, screen.pass);
  }, [stage, screen]);

  const host = useHost(stage.slug);
  const afterMove = useHostEvents(host, stage, screen);

  const isStranger = !screen.pass;
  const keptByHost = host?.rememberedPass;
  useEffect(() => {
    const pass = isStranger && (passInHistory() ?? keptByHost);
    if (pass)
      void fetchScreen({ pass, resume: "" }).then((fetched) =>
        startTransition(() => show(fetched)),
      );
  }, [isStranger, keptByHost, fetchScreen, show]);

  return (
    <PlayerForm stage={stage} screens={screens} onAttempt={afterMove}>
      <CleanAddress />
      <main className="flex w-full flex-col items-center justify-center gap-3 lg:flex-row lg:items-stretch lg:gap-6">
        <Panel />
        <Tabs />
      </main>
    </PlayerForm>
  );
}
