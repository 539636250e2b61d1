"use client";

import { KeyRound } from "lucide-react";
import { type ReactNode, useState } from "react";
import { CopyField } from "@/lib/ui/staff/copy-field";
import { SelectField, TextField } from "@/lib/ui/staff/fields";
import { Card, Columns, Empty } from "@/lib/ui/staff/surfaces";
import { Table } from "@/lib/ui/staff/table";
import type { ApiKeyInput } from "@/lib/workspaces/api-keys";
import { ActionButton, Form, Loaded } from "../../form";
import { useRead } from "../../use-action";
import { dateTime } from "../format";
import { LINK, PageFrame } from "../page-frame";
import { createKey, readKeys, revokeKey } from "./actions";

const ROLES = [
  { value: "editor", label: "Editor: campaigns, prizes, points and turns" },
  { value: "analyst", label: "Analyst: reads and exports" },
  { value: "owner", label: "Owner: also lobbies and webhooks" },
] as const;

export function ApiKeys(): ReactNode {
  const [created, setCreated] = useState<string>();
  return (
    <PageFrame
      title="API keys"
      description={
        <>
          For your own programs. The API describes itself in{" "}
          <a href="/api/v1/openapi.json" className={`${LINK} underline`}>
            openapi.json
          </a>
          .
        </>
      }
    >
      <Card title="New key">
        {created && (
          <CopyField
            label="Your new key"
            hint="Copy it now. It cannot be shown again."
            value={created}
          />
        )}
        <Form<ApiKeyInput, string>
          key={created}
          initial={{ name: "", role: "editor" }}
          action={createKey}
          submit="Create key"
          onDone={setCreated}
        >
          {(form) => (
            <Columns>
              <TextField label="What it is for" field={form.at("name")} />
              <SelectField label="Role" choices={ROLES} field={form.at("role")} />
            </Columns>
          )}
        </Form>
      </Card>
      <Loaded query={useRead("keys", readKeys, null)}>
        {(keys) =>
          keys.length === 0 ? (
            <Empty icon={KeyRound} title="No keys yet">
              Create one above to call the API.
            </Empty>
          ) : (
            <Table
              label="API keys"
              rows={keys}
              keyOf={({ id }) => id}
              columns={[
                { heading: "Name", cell: ({ name }) => <strong>{name}</strong> },
                { heading: "Role", cell: ({ role }) => role },
                { heading: "Created", cell: ({ createdAt }) => dateTime(createdAt) },
                {
                  heading: "",
                  alignEnd: true,
                  cell: ({ id }) => (
                    <ActionButton action={revokeKey} input={id}>
                      Revoke
                    </ActionButton>
                  ),
                },
              ]}
            />
          )
        }
      </Loaded>
    </PageFrame>
  );
}
