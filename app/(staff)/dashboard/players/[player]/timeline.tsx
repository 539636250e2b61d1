"use client";

import { useParams } from "next/navigation";
import { type ReactNode, useState } from "react";
import type { Timeline } from "@/lib/players/timeline";
import { Button, buttonClass } from "@/lib/ui/staff/button";
import { NumberField } from "@/lib/ui/staff/fields";
import { Badge } from "@/lib/ui/staff/surfaces";
import { ActionButton, FormDialog, Loaded } from "../../../form";
import { LIVE, useRead } from "../../../use-action";
import { count } from "../../format";
import { PageFrame } from "../../page-frame";
import { useWorkspace } from "../../workspace";
import { erase, givePoints, hideName, readTimeline } from "../actions";
import { CampaignStory } from "./story";

function PlayerActions({
  player: { id, customerId, kind, nameHidden },
}: {
  player: Timeline;
}): ReactNode {
  const [adjusting, setAdjusting] = useState(false);
  const [erasing, setErasing] = useState(false);
  return (
    <>
      <ActionButton action={hideName} input={{ playerId: id, hidden: !nameHidden }}>
        {nameHidden ? "Show their nickname" : "Hide their nickname"}
      </ActionButton>
      {kind !== "guest" && <Button onClick={() => setAdjusting(true)}>Adjust points</Button>}
      <a href={`/dashboard/players/${id}/personal-data.json`} download className={buttonClass()}>
        Export their data
      </a>
      <Button className="text-red-700" onClick={() => setErasing(true)}>
        Erase…
      </Button>
      {erasing && (
        <FormDialog
          title={`Erase ${customerId}?`}
          initial={{ playerId: id }}
          action={erase}
          submit="Erase for ever"
          danger
          onClose={() => setErasing(false)}
        >
          {() => (
            <p>
              Their ID, nickname, attributes and details go. Their plays and prizes still count,
              under no name, and their limits hold if they come back.
            </p>
          )}
        </FormDialog>
      )}
      {adjusting && (
        <FormDialog
          title="Adjust points"
          initial={{ customerId, amount: 10 }}
          action={givePoints}
          submit="Apply"
          onClose={() => setAdjusting(false)}
        >
          {(form) => (
            <NumberField
              label="Points to add"
              hint="A negative number takes points away."
              field={form.at("amount")}
            />
          )}
        </FormDialog>
      )}
    </>
  );
}

export function PlayerTimeline(): ReactNode {
  const { mayEdit } = useWorkspace();
  const timeline = useRead(
    "timeline",
    readTimeline,
    Number(useParams<{ player: string }>().player),
    LIVE,
  );
  const player = timeline.data;
  return (
    <PageFrame
      title={player?.erased ? "Erased player" : (player?.customerId ?? "Player")}
      description={player && `Shown as ${player.name}. Points: ${count(player.points)}.`}
      actions={player && mayEdit && !player.erased && <PlayerActions player={player} />}
    >
      <Loaded query={timeline}>
        {(loaded) => (
          <>
            <p className="flex flex-wrap gap-1.5 empty:hidden">
              {Object.entries(loaded.attributes).map(([name, value]) => (
                <Badge key={name}>
                  {name}: {JSON.stringify(value).slice(0, 40)}
                </Badge>
              ))}
            </p>
            {loaded.campaigns.length === 0 && (
              <p className="text-muted">
                They have not played, and no campaign for them is running.
              </p>
            )}
            {loaded.campaigns.map((story) => (
              <CampaignStory key={story.slug} player={loaded} story={story} />
            ))}
          </>
        )}
      </Loaded>
    </PageFrame>
  );
}
