"use client";

import { type ReactNode, useState } from "react";
import type { GameConfig } from "@/lib/engine/game";
import { Button } from "@/lib/ui/staff/button";
import type { Lens } from "@/lib/ui/staff/lens";
import { Card, Notice } from "@/lib/ui/staff/surfaces";
import { messageOf } from "../../../../../outcome";
import { useWrite } from "../../../../../use-action";
import { blankGame } from "../../actions";
import { useCampaign, useEditing } from "../../context";
import { GameEditor } from "../game-editor";

const SHOWN_AT_FIRST = 6;

function KindPicker({ game }: { game: Lens<GameConfig> }): ReactNode {
  const { kinds } = useCampaign();
  const [showAll, setShowAll] = useState(false);
  const [replaced, setReplaced] = useState<GameConfig>();
  const { mutate, error } = useWrite(blankGame, (blank) => {
    setReplaced(replaced ?? game.value);
    game.set(blank);
  });
  const titleOf = ({ kind }: GameConfig): string | undefined =>
    kinds.find((other) => other.kind === kind)?.title;

  function undo(): void {
    game.set(replaced!);
    setReplaced(undefined);
  }

  return (
    <Card
      title="Kind of game"
      actions={
        kinds.length > SHOWN_AT_FIRST && (
          <Button look="quiet" onClick={() => setShowAll(!showAll)}>
            {showAll ? "Show fewer" : `Show all ${kinds.length}`}
          </Button>
        )
      }
    >
      <div className="grid gap-2 @md:grid-cols-2 @2xl:grid-cols-3">
        {kinds
          .filter(
            ({ kind }, index) => showAll || index < SHOWN_AT_FIRST || kind === game.value.kind,
          )
          .map(({ kind, title, summary }) => (
            <button
              key={kind}
              aria-pressed={kind === game.value.kind}
              onClick={() =>
                kind !== game.value.kind &&
                (kind === replaced?.kind ? undo() : mutate({ kind, previous: game.value }))
              }
              className="flex flex-col rounded-lg border border-line p-3 text-start hover:border-brand aria-pressed:border-brand aria-pressed:bg-brand-soft aria-pressed:ring-1 aria-pressed:ring-brand"
            >
              <strong>{title}</strong>
              <span className="text-[0.8125rem] text-muted">{summary}</span>
            </button>
          ))}
      </div>
      {error && <Notice tone="bad">{messageOf(error)}</Notice>}
      {replaced && (
        <Notice>
          {titleOf(game.value)} has replaced {titleOf(replaced)}, and kept what it can use.{" "}
          <button className="font-semibold underline" onClick={undo}>
            Undo
          </button>
        </Notice>
      )}
    </Card>
  );
}

export function GameTab(): ReactNode {
  const { round } = useEditing();
  return (
    <GameEditor part="Settings">
      {round && <KindPicker key={round.value.id} game={round.at("game")} />}
    </GameEditor>
  );
}
