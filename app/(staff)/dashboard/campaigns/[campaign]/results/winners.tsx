import { Flag } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Button } from "@/lib/ui/staff/button";
import { Badge, Card, Notice } from "@/lib/ui/staff/surfaces";
import { Table } from "@/lib/ui/staff/table";
import { FormDialog, Loaded } from "../../../../form";
import { useRead } from "../../../../use-action";
import { useWorkspace } from "../../../workspace";
import { nameIn, useCampaign } from "../context";
import { ExportButton } from "../export-button";
import { finalise, readWinners } from "./actions";
import { PersonLink } from "./person";

const DISPUTES = {
  unearned: "Holds it, but no longer reaches it",
  missed: "Reaches it, but was not given it",
};

export function Winners({ round }: { round: string }): ReactNode {
  const { mayEdit } = useWorkspace();
  const {
    slug,
    status: { outline },
  } = useCampaign();
  const query = useRead("winners", readWinners, { slug, round });
  const [confirming, setConfirming] = useState(false);
  const what = round ? "this round" : "the campaign";
  const { finalised, notReady } = query.data ?? {};
  const action = finalised ? (
    <Badge tone="good">Finalised</Badge>
  ) : (
    mayEdit && (
      <Button
        look="primary"
        icon={Flag}
        disabled={!query.data || query.isPlaceholderData || Boolean(notReady)}
        onClick={() => setConfirming(true)}
      >
        Finalise
      </Button>
    )
  );

  return (
    <Card
      title="Winners"
      description={
        finalised
          ? "These prizes have been given."
          : "Who would win by rank or draw, as things stand."
      }
      actions={
        <>
          <ExportButton list="winners" filter={round ? { round } : {}} />
          {action}
        </>
      }
    >
      <Loaded query={query}>
        {({ winners, disputes }) => (
          <>
            {notReady && <Notice>It cannot be finalised yet: {notReady}</Notice>}
            {winners.length > 0 && (
              <Table
                label="Winners"
                rows={winners}
                keyOf={({ playerId, prize, round }) => `${playerId} ${prize} ${round}`}
                columns={[
                  { heading: "Prize", cell: ({ prize }) => nameIn(outline.prizes, prize) },
                  !round &&
                    winners.some((winner) => winner.round) && {
                      heading: "Round",
                      cell: (winner) => winner.round && nameIn(outline.rounds, winner.round),
                    },
                  { heading: "Player", cell: PersonLink },
                  { heading: "Rank", alignEnd: true, cell: ({ rank }) => rank },
                ]}
              />
            )}
            {disputes.length > 0 && (
              <>
                <Notice tone="warning">
                  For you to decide. No award is taken back by itself, and none is given after
                  finalising.
                </Notice>
                <Table
                  label="To decide"
                  rows={disputes.map((dispute, index) => ({ ...dispute, index }))}
                  keyOf={({ index }) => index}
                  columns={[
                    { heading: "Player", cell: PersonLink },
                    { heading: "Prize", cell: ({ prize }) => nameIn(outline.prizes, prize) },
                    { heading: "Case", cell: ({ kind }) => DISPUTES[kind] },
                  ]}
                />
              </>
            )}
          </>
        )}
      </Loaded>
      {confirming && (
        <FormDialog
          title={`Finalise ${what}?`}
          initial={{ slug, round }}
          action={finalise}
          submit="Give the prizes"
          onClose={() => setConfirming(false)}
        >
          {() => (
            <p>
              This closes {what} and gives its prizes by rank and draw, and those of predictions. It
              happens once, and cannot be undone.
            </p>
          )}
        </FormDialog>
      )}
    </Card>
  );
}
