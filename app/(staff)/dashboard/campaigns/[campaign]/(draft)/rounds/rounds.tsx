"use client";

import { CalendarPlus, Plus } from "lucide-react";
import type { ReactNode } from "react";
import type { GameConfig } from "@/lib/engine/game";
import { append } from "@/lib/ui/staff/lens";
import { Card, Empty } from "@/lib/ui/staff/surfaces";
import { ActionButton } from "../../../../../form";
import { blankGame } from "../../actions";
import { useCampaign, useEditing } from "../../context";
import { RoundEditor } from "./round-editor";
import { Timeline } from "./timeline";

export function RoundsTab(): ReactNode {
  const { kinds } = useCampaign();
  const { document, round, selectRound } = useEditing();
  const rounds = document.at("rounds");

  function add(game: GameConfig): void {
    let number = rounds.value.length + 1;
    while (rounds.value.some(({ id }) => id === `round-${number}`)) number++;
    append(rounds, {
      id: `round-${number}`,
      retryCooldownHours: 0,
      maxIncorrectAttempts: 3,
      lockUntil: "endOfRound",
      cost: 0,
      game,
    });
    selectRound(`round-${number}`);
  }

  const addButton = (
    <ActionButton
      icon={Plus}
      action={blankGame}
      input={{ kind: (round?.value.game ?? kinds[0]!).kind }}
      onDone={add}
    >
      Add round
    </ActionButton>
  );
  if (!round)
    return (
      <Empty icon={CalendarPlus} title="No rounds yet" action={addButton}>
        A round is a period with one game in it.
      </Empty>
    );
  return (
    <>
      <Card
        title="Rounds"
        description="A round is a period with one game in it."
        actions={addButton}
      >
        <Timeline />
      </Card>
      <RoundEditor key={round.value.id} round={round} />
    </>
  );
}
