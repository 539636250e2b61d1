"use client";

import { Gift, Plus } from "lucide-react";
import { type ReactNode, useState } from "react";
import type { PrizeDocument } from "@/lib/campaigns/document/prize";
import type { Review } from "@/lib/campaigns/launch/surroundings";
import { newId } from "@/lib/engine/fields";
import type { Traits } from "@/lib/engine/game";
import { append, itemsOf } from "@/lib/ui/staff/lens";
import { Empty, Notice } from "@/lib/ui/staff/surfaces";
import { ActionButton } from "../../../../../form";
import type { Outcome } from "../../../../../outcome";
import { readReview } from "../../actions";
import { useCampaign, useEditing } from "../../context";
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
  const { slug } = useCampaign();
  const { document, store, round } = useEditing();
  const prizes = document.at("prizes");
  const [openId, setOpenId] = useState<string>();

  // The review on screen may be of an older draft, or not have arrived.
  async function reviewAfresh(): Promise<Outcome<Review>> {
    await store.save();
    return readReview({ slug, version: store.read().version });
  }

  function add({ traits }: Review): void {
    const id = newId();
    append(prizes, {
      id,
      name: `Prize ${prizes.value.length + 1}`,
      promotion: "",
      when: firstWayToWin(round && traits[round.value.id]),
    });
    setOpenId(id);
  }

  const addButton = (
    <ActionButton
      look="primary"
      icon={Plus}
      className="self-start"
      action={reviewAfresh}
      input={null}
      onDone={add}
    >
      Add prize
    </ActionButton>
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
