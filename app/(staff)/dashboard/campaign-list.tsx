"use client";

import { Archive, ArchiveRestore, Copy, Download, Gamepad2, Plus, Trash2 } from "lucide-react";
import Link from "next/link";
import { useRouter } from "next/navigation";
import { type ReactNode, useState } from "react";
import type { CampaignSummary } from "@/lib/campaigns/list";
import { Button, buttonClass, IconButton } from "@/lib/ui/staff/button";
import { TextField } from "@/lib/ui/staff/fields";
import { Empty, Notice } from "@/lib/ui/staff/surfaces";
import { Table } from "@/lib/ui/staff/table";
import { ActionButton, FormDialog, Loaded } from "../form";
import { useRead } from "../use-action";
import { downloading, useTransfer } from "../use-transfer";
import { archive, duplicate, readCampaigns, remove } from "./actions";
import { count } from "./format";
import { ImportCampaign } from "./import-campaign";
import { LINK, PageFrame } from "./page-frame";
import { StateBadge } from "./state-badge";
import { useWorkspace } from "./workspace";

function RowActions({
  campaign: { slug, name, state, plays },
}: {
  campaign: CampaignSummary;
}): ReactNode {
  const router = useRouter();
  const [deleting, setDeleting] = useState(false);
  const { run } = useTransfer();
  const archived = state === "archived";
  const named = (verb: string): object => ({
    title: verb,
    "aria-label": `${verb} ${name}`,
    look: "quiet",
  });
  return (
    <>
      <ActionButton
        {...named("Duplicate")}
        icon={Copy}
        action={duplicate}
        input={slug}
        onDone={(copy) => router.push(`/dashboard/campaigns/${copy}/settings`)}
      />
      <ActionButton
        {...named("Export")}
        icon={Download}
        action={() => run(downloading(`/dashboard/campaigns/${slug}/campaign.zip`, `${slug}.zip`))}
        input={null}
      />
      <ActionButton
        {...named(archived ? "Restore" : "Archive")}
        icon={archived ? ArchiveRestore : Archive}
        action={archive}
        input={{ slug, archived: !archived }}
      />
      <IconButton label={`Delete ${name}`} icon={Trash2} onClick={() => setDeleting(true)} />
      {deleting && (
        <FormDialog
          title={`Delete ${name}`}
          initial={{ slug, name: "" }}
          action={remove}
          submit="Delete for ever"
          danger
          onClose={() => setDeleting(false)}
        >
          {(form) => (
            <>
              <Notice tone="warning">
                This deletes the campaign with its {count(plays)} plays and its awards. Archiving
                closes it and keeps them.
              </Notice>
              <TextField label="Type the campaign's name" field={form.at("name")} />
            </>
          )}
        </FormDialog>
      )}
    </>
  );
}

export function CampaignList(): ReactNode {
  const { mayEdit } = useWorkspace();
  const campaigns = useRead("campaigns", readCampaigns, null, { refetchInterval: 15_000 });
  const [showArchived, setShowArchived] = useState(false);
  const archivedCount = campaigns.data?.filter(({ state }) => state === "archived").length ?? 0;
  const newCampaign = mayEdit && (
    <Link href="/dashboard/new" className={buttonClass("primary")}>
      <Plus aria-hidden className="size-4" />
      New campaign
    </Link>
  );
  return (
    <PageFrame
      title="Campaigns"
      actions={
        <>
          {mayEdit && <ImportCampaign />}
          {newCampaign}
        </>
      }
    >
      <Loaded query={campaigns}>
        {(all) => {
          const rows = all.filter(({ state }) => showArchived || state !== "archived");
          return rows.length === 0 ? (
            <Empty icon={Gamepad2} title="No campaigns yet">
              Start from a template, and have a game live in a few minutes.
            </Empty>
          ) : (
            <Table
              label="Campaigns"
              rows={rows}
              keyOf={({ slug }) => slug}
              columns={[
                {
                  heading: "Name",
                  cell: ({ slug, name }) => (
                    <Link
                      prefetch={false}
                      href={`/dashboard/campaigns/${slug}/${mayEdit ? "settings" : "insights"}`}
                      className={LINK}
                    >
                      {name}
                    </Link>
                  ),
                },
                { heading: "State", cell: ({ state }) => <StateBadge state={state} /> },
                { heading: "Plays", alignEnd: true, cell: ({ plays }) => count(plays) },
                { heading: "Winners", alignEnd: true, cell: ({ winners }) => count(winners) },
                mayEdit && {
                  heading: "",
                  alignEnd: true,
                  cell: (campaign) => <RowActions campaign={campaign} />,
                },
              ]}
            />
          );
        }}
      </Loaded>
      {archivedCount > 0 && (
        <Button look="quiet" className="self-start" onClick={() => setShowArchived(!showArchived)}>
          {showArchived ? "Hide" : "Show"} {archivedCount} archived
        </Button>
      )}
    </PageFrame>
  );
}
