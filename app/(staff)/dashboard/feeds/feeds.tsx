"use client";

import { RefreshCw, Rss } from "lucide-react";
import type { ReactNode } from "react";
import type { FeedInput, ShownFeed } from "@/lib/feeds/manage";
import { Field } from "@/lib/ui/staff/field";
import { SelectField, TextField } from "@/lib/ui/staff/fields";
import { Badge, Columns, Notice } from "@/lib/ui/staff/surfaces";
import { ActionButton, FormDialog } from "../../form";
import { LIVE, useRead } from "../../use-action";
import { Collection } from "../collection";
import { count, dateTime, keyFrom } from "../format";
import { useZoneChoices } from "../use-zone-choices";
import { useWorkspace } from "../workspace";
import { readFeeds, refresh, saveFeed } from "./actions";

const SOURCES = [
  { value: "football-data", label: "football-data.org" },
  { value: "address", label: "An openfootball address" },
  { value: "file", label: "An openfootball file" },
] as const;

type Typed = FeedInput & { source: (typeof SOURCES)[number]["value"] };

const PREMIER_LEAGUE = "https://api.football-data.org/v4/competitions/PL/matches";

function FeedDialog({
  feed,
  taken,
  onClose,
}: {
  feed?: ShownFeed;
  taken: ShownFeed[];
  onClose(): void;
}): ReactNode {
  const zones = useZoneChoices();
  const initial: Typed = feed
    ? {
        name: feed.name,
        url: feed.url,
        timezone: feed.timezone,
        source: feed.hasApiKey ? "football-data" : feed.url ? "address" : "file",
      }
    : {
        name: "",
        url: PREMIER_LEAGUE,
        timezone: Intl.DateTimeFormat().resolvedOptions().timeZone,
        source: "football-data",
      };
  const save = ({
    source,
    name,
    timezone,
    url,
    apiKey,
    file,
  }: Typed): ReturnType<typeof saveFeed> =>
    saveFeed({
      key: feed?.key ?? keyFrom(name, taken),
      name,
      timezone,
      ...(source === "file" ? { file } : source === "address" ? { url } : { url, apiKey }),
    });

  return (
    <FormDialog<Typed, ShownFeed>
      title={feed ? `Edit ${feed.name}` : "New feed"}
      initial={initial}
      action={save}
      submit="Save feed"
      onClose={onClose}
    >
      {(form) => {
        const { source } = form.value;
        return (
          <>
            <Columns>
              <TextField label="Name" field={form.at("name")} />
              <SelectField label="Source" choices={SOURCES} field={form.at("source")} />
            </Columns>
            {source === "file" ? (
              <Field label="File" path="file" hint="Upload it again whenever it has new results.">
                {(control) => (
                  <input
                    type="file"
                    accept=".json"
                    className="py-1.5 file:me-3 file:rounded-lg file:border file:border-line file:px-3 file:py-1.5 file:font-semibold"
                    onChange={async ({ target }) =>
                      form.at("file").set(await target.files?.[0]?.text())
                    }
                    {...control}
                  />
                )}
              </Field>
            ) : (
              <TextField
                label="Address"
                type="url"
                optional
                hint={
                  source === "football-data" &&
                  "Replace PL with your competition's code, such as CL, BL1 or SA."
                }
                field={form.at("url")}
              />
            )}
            {source === "football-data" ? (
              <TextField
                label="API key"
                optional
                autoComplete="off"
                placeholder={feed?.hasApiKey ? "Unchanged" : ""}
                hint="Your own, from football-data.org."
                field={form.at("apiKey")}
              />
            ) : (
              <SelectField
                label="Time zone"
                hint="Where the matches are played. These files seldom name a zone, and picks lock at kick-off."
                choices={zones}
                field={form.at("timezone")}
              />
            )}
          </>
        );
      }}
    </FormDialog>
  );
}

export function Feeds(): ReactNode {
  const { mayEdit } = useWorkspace();
  const feeds = useRead("feeds", readFeeds, null, LIVE);
  return (
    <Collection
      title="Feeds"
      noun="feed"
      description="Football fixtures for prediction games. Their results resolve the questions."
      icon={Rss}
      query={feeds}
      editable={mayEdit}
      columns={[
        { heading: "Name", cell: ({ name }) => <strong>{name}</strong> },
        {
          heading: "State",
          cell: ({ trouble }) =>
            trouble ? <Badge tone="bad">Failing</Badge> : <Badge tone="good">Working</Badge>,
        },
        { heading: "Matches", alignEnd: true, cell: ({ matches }) => count(matches) },
        {
          heading: "Last read",
          cell: ({ key, url, fetchedAt }) => (
            <>
              {dateTime(fetchedAt) || "Never"}{" "}
              {url && mayEdit && (
                <ActionButton look="quiet" icon={RefreshCw} action={refresh} input={key}>
                  Read now
                </ActionButton>
              )}
            </>
          ),
        },
      ]}
      dialog={(feed, onClose) => (
        <FeedDialog feed={feed} taken={feeds.data ?? []} onClose={onClose} />
      )}
    >
      {feeds.data?.map(
        ({ key, name, trouble }) =>
          trouble && (
            <Notice key={key} tone="bad">
              <strong>{name}:</strong> {trouble} Its questions wait until it works again.
            </Notice>
          ),
      )}
    </Collection>
  );
}
