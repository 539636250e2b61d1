"use client";

import { CalendarPlus, Plus } from "lucide-react";
import type { ReactNode } from "react";
import { newId } from "@/lib/engine/fields";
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
    // Not the next number: attempts at a deleted round would count for the new one.
    const id = `round-${newId()}`;
    append(rounds, {
      id,
      retryCooldownHours: 0,
      maxIncorrectAttempts: 3,
      lockUntil: "endOfRound",
      cost: 0,
      game,
    });
    selectRound(id);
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
