"use client";

import { Gift, Plus } from "lucide-react";
import { type ReactNode, useState } from "react";
import type { PrizeDocument } from "@/lib/campaigns/document/prize";
import { newId } from "@/lib/engine/fields";
import type { Traits } from "@/lib/engine/game";
import { Button } from "@/lib/ui/staff/button";
import { append, itemsOf } from "@/lib/ui/staff/lens";
import { Empty, Notice } from "@/lib/ui/staff/surfaces";
import { useEditing } from "../../context";
import { PrizeEditor } from "./prize-editor";

function firstWayToWin({
  outcomes,
  solvable,
  maxCorrect,
  maxScore,
  gradedLater,
}: Traits = {}): PrizeDocument["when"] {
  if (gradedLater) return { ranks: [1, 1] };
  if (outcomes?.[0]) return { outcome: outcomes[0].id };
  if (maxCorrect) return { minCorrect: maxCorrect };
  return solvable ? { solved: true } : { minScore: Math.round((maxScore ?? 2) / 2) };
}

export function PrizesTab(): ReactNode {
  const { document, review, round } = useEditing();
  const prizes = document.at("prizes");
  const [openId, setOpenId] = useState<string>();

  function add(): void {
    const id = newId();
    append(prizes, {
      id,
      name: `Prize ${prizes.value.length + 1}`,
      promotion: "",
      when: firstWayToWin(round && review?.traits[round.value.id]),
    });
    setOpenId(id);
  }

  const addButton = (
    <Button look="primary" icon={Plus} className="self-start" onClick={add}>
      Add prize
    </Button>
  );
  if (prizes.value.length === 0) {
    return (
      <Empty icon={Gift} title="No prizes yet" action={addButton}>
        A prize says who wins a promotion: by right answers, score, outcome, rank or draw.
      </Empty>
    );
  }
  return (
    <>
      <Notice>Of the minimums that a player reaches, they win the highest that is in stock.</Notice>
      {itemsOf(prizes).map((prize, index) => (
        <PrizeEditor
          key={prize.value.id}
          prize={prize}
          index={index}
          open={prize.value.id === openId}
          onToggle={(open) => setOpenId(open ? prize.value.id : undefined)}
        />
      ))}
      {addButton}
    </>
  );
}
