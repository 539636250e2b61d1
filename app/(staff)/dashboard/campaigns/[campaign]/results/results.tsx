"use client";

import { Trophy } from "lucide-react";
import { type ReactNode, useState } from "react";
import { SelectField } from "@/lib/ui/staff/fields";
import { Empty } from "@/lib/ui/staff/surfaces";
import { useWorkspace } from "../../../workspace";
import { useCampaign } from "../context";
import { Answers } from "./answers";
import { Board } from "./board";
import { Winners } from "./winners";

export function ResultsTab(): ReactNode {
  const { mayEdit } = useWorkspace();
  const { rounds } = useCampaign().status.outline;
  const [round = "", setRound] = useState<string>();
  if (rounds.length === 0)
    return (
      <Empty icon={Trophy} title="No results yet">
        Publish the campaign, and its answers, leaderboard and winners appear here.
      </Empty>
    );
  return (
    <div className="mx-auto flex max-w-7xl flex-col gap-4">
      {rounds.length > 1 && (
        <div className="max-w-xs">
          <SelectField
            label="Results of"
            none="The whole campaign"
            choices={rounds.map(({ id, name }) => ({ value: id, label: name }))}
            field={{ path: "scope", value: round, set: setRound }}
          />
        </div>
      )}
      <div className="grid grid-cols-1 items-start gap-4 xl:grid-cols-2">
        {mayEdit && <Answers key={round} round={round} />}
        <div className="flex flex-col gap-4">
          <Winners round={round} />
          <Board key={round} round={round} />
        </div>
      </div>
    </div>
  );
}
