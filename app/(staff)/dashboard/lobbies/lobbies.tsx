"use client";

import { omit } from "es-toolkit";
import { DoorOpen, RefreshCw } from "lucide-react";
import type { ReactNode } from "react";
import { newId } from "@/lib/engine/fields";
import { Button } from "@/lib/ui/staff/button";
import { SwitchField, TextField } from "@/lib/ui/staff/fields";
import { ListField } from "@/lib/ui/staff/list-field";
import { Badge } from "@/lib/ui/staff/surfaces";
import type { Lobby, LobbyInput } from "@/lib/workspaces/lobbies";
import { FormDialog } from "../../form";
import { useRead } from "../../use-action";
import { Collection } from "../collection";
import { keyFrom } from "../format";
import { LINK } from "../page-frame";
import { useWorkspace } from "../workspace";
import { readLobbies, saveLobby } from "./actions";

const newSecret = (): string => Array.from({ length: 7 }, newId).join("");

function LobbyDialog({
  lobby,
  taken,
  onClose,
}: {
  lobby?: Lobby;
  taken: Lobby[];
  onClose(): void;
}): ReactNode {
  return (
    <FormDialog<LobbyInput, Lobby>
      title={lobby ? `Edit ${lobby.name}` : "New lobby"}
      initial={
        lobby
          ? omit(lobby, ["key", "rotating"])
          : { name: "", jwtSecret: newSecret(), allowUnexpiringTokens: false, allowedSites: [] }
      }
      action={(input) => saveLobby({ ...input, key: lobby?.key ?? keyFrom(input.name, taken) })}
      submit="Save lobby"
      onClose={onClose}
    >
      {(form) => (
        <>
          <TextField label="Name" field={form.at("name")} />
          <div className="flex items-start gap-2">
            <TextField
              label="JWT secret"
              monospace
              autoComplete="off"
              hint="Your site signs its customers' tokens with it, by HS256. After a change the old one works until you drop it."
              field={form.at("jwtSecret")}
            />
            <Button
              icon={RefreshCw}
              className="mt-6"
              onClick={() => form.at("jwtSecret").set(newSecret())}
            >
              New
            </Button>
          </div>
          {(lobby?.rotating || (lobby && form.value.jwtSecret !== lobby.jwtSecret)) && (
            <SwitchField
              label="Drop the previous secret"
              hint="Tokens signed with it stop working."
              field={form.at("dropPreviousSecret")}
            />
          )}
          <TextField
            label="Sign-in page"
            optional
            type="url"
            placeholder="https://"
            hint="Offered to a visitor without a valid token."
            field={form.at("loginUrl")}
          />
          <ListField
            label="Sites that may embed its games"
            rows={2}
            placeholder="https://example.com"
            hint="One to a line. Empty allows every site."
            field={form.at("allowedSites")}
          />
          <SwitchField
            label="Accept tokens with no expiry"
            hint="Whoever gets hold of one can use it for ever."
            field={form.at("allowUnexpiringTokens")}
          />
        </>
      )}
    </FormDialog>
  );
}

export function Lobbies(): ReactNode {
  const workspace = useWorkspace();
  const lobbies = useRead("lobbies", readLobbies, null);
  const linkTo = ({ key }: Lobby): string => `${workspace.url}/lobby/${workspace.key}/${key}`;
  return (
    <Collection
      title="Lobbies"
      noun="lobby"
      description="A lobby is a page that lists running campaigns. It holds the secret for your customers' tokens."
      icon={DoorOpen}
      query={lobbies}
      editable={workspace.mayAdminister}
      columns={[
        {
          heading: "Name",
          cell: ({ name, rotating }) => (
            <>
              <strong>{name}</strong>{" "}
              {rotating && <Badge tone="warning">Two secrets are valid</Badge>}
            </>
          ),
        },
        {
          heading: "Link",
          cell: (lobby) => (
            <a href={linkTo(lobby)} target="_blank" className={LINK}>
              {linkTo(lobby)}
            </a>
          ),
        },
        {
          heading: "May be embedded on",
          cell: ({ allowedSites }) => allowedSites.join(", ") || "Any site",
        },
      ]}
      dialog={(lobby, onClose) => (
        <LobbyDialog lobby={lobby} taken={lobbies.data ?? []} onClose={onClose} />
      )}
    />
  );
}
