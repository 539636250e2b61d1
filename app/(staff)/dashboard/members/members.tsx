"use client";

import { capitalize } from "es-toolkit";
import { type ReactNode, useState } from "react";
import { Button } from "@/lib/ui/staff/button";
import { CopyField } from "@/lib/ui/staff/copy-field";
import { SelectField, TextField } from "@/lib/ui/staff/fields";
import { Badge, Card, Columns } from "@/lib/ui/staff/surfaces";
import { Table } from "@/lib/ui/staff/table";
import type { Colleague } from "@/lib/workspaces/members";
import type { Role } from "@/lib/workspaces/staff";
import { ActionButton, Form, FormDialog, Loaded } from "../../form";
import { reopenDashboard } from "../../reopen";
import { useRead } from "../../use-action";
import { dateTime } from "../format";
import { PageFrame } from "../page-frame";
import { useWorkspace } from "../workspace";
import { changeRole, invite, readTeam, withdraw } from "./actions";

const ROLES = [
  { value: "editor", label: "Editor: campaigns and prizes" },
  { value: "analyst", label: "Analyst: reads and exports, and sees no answer key" },
  { value: "booth", label: "Booth: kiosks and handing over prizes" },
  { value: "owner", label: "Owner: everything, with members and secrets" },
] as const;

function Inviting(): ReactNode {
  const [sent, setSent] = useState<{ link: string; mailed: boolean }>();
  return (
    <Card title="Invite someone">
      {sent && (
        <CopyField
          label="Invitation link"
          hint={`${sent.mailed ? "It has been mailed to them too." : "No mail was sent, so pass it on yourself."} It works once, for a week.`}
          value={sent.link}
        />
      )}
      <Form
        key={sent?.link}
        initial={{ email: "", role: "editor" as Role }}
        action={invite}
        submit="Invite"
        onDone={setSent}
      >
        {(form) => (
          <Columns>
            <TextField label="Email" type="email" autoComplete="off" field={form.at("email")} />
            <SelectField label="Role" choices={ROLES} field={form.at("role")} />
          </Columns>
        )}
      </Form>
    </Card>
  );
}

function MemberDialog({
  member: { userId, email, role },
  onClose,
}: {
  member: Colleague;
  onClose(): void;
}): ReactNode {
  const isSelf = useWorkspace().email === email;
  const onDone = isSelf ? reopenDashboard : onClose;
  return (
    <FormDialog
      title={email}
      initial={{ userId, role }}
      action={changeRole}
      submit="Save role"
      onClose={onClose}
      onDone={onDone}
    >
      {(form) => (
        <>
          <SelectField
            label="Role"
            choices={ROLES}
            field={{
              ...form.at("role"),
              value: form.value.role ?? undefined,
              set: (chosen) => form.at("role").set(chosen!),
            }}
          />
          <ActionButton
            className="self-start text-red-700"
            action={changeRole}
            input={{ userId, role: null }}
            onDone={onDone}
          >
            {isSelf ? "Leave this workspace" : "Remove from this workspace"}
          </ActionButton>
        </>
      )}
    </FormDialog>
  );
}

export function Members(): ReactNode {
  const [editing, setEditing] = useState<Colleague>();
  return (
    <PageFrame
      title="Members"
      description="Who may open this workspace, and what they may do in it."
    >
      <Inviting />
      <Loaded query={useRead("team", readTeam, null)}>
        {({ members, invitations }) => (
          <Table
            label="Members"
            rows={[...members, ...invitations]}
            keyOf={({ email }) => email}
            columns={[
              { heading: "Email", cell: ({ email }) => <strong>{email}</strong> },
              { heading: "Role", cell: ({ role }) => capitalize(role) },
              {
                heading: "State",
                cell: (row) =>
                  "id" in row ? (
                    <Badge tone="info">Invited, until {dateTime(row.expiresAt)}</Badge>
                  ) : (
                    <Badge tone="good">Member</Badge>
                  ),
              },
              {
                heading: "",
                alignEnd: true,
                cell: (row) =>
                  "id" in row ? (
                    <ActionButton action={withdraw} input={row.id}>
                      Withdraw
                    </ActionButton>
                  ) : (
                    <Button aria-label={`Edit ${row.email}`} onClick={() => setEditing(row)}>
                      Edit
                    </Button>
                  ),
              },
            ]}
          />
        )}
      </Loaded>
      {editing && <MemberDialog member={editing} onClose={() => setEditing(undefined)} />}
    </PageFrame>
  );
}
