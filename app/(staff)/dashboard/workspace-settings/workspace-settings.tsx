"use client";

import { useRouter } from "next/navigation";
import { type ReactNode, useState } from "react";
import { Button } from "@/lib/ui/staff/button";
import { TextField } from "@/lib/ui/staff/fields";
import { Card } from "@/lib/ui/staff/surfaces";
import { Form, FormDialog } from "../../form";
import { reopenDashboard } from "../../reopen";
import { PageFrame } from "../page-frame";
import { useWorkspace } from "../workspace";
import { destroy, rename } from "./actions";

export function WorkspaceSettings(): ReactNode {
  const { name, isHosts } = useWorkspace();
  const router = useRouter();
  const [deleting, setDeleting] = useState(false);
  return (
    <PageFrame title="Workspace">
      <Card>
        <Form initial={{ name }} action={rename} submit="Rename" onDone={() => router.refresh()}>
          {(form) => (
            <TextField
              label="Name"
              hint="Links to its lobbies stay as they are."
              field={form.at("name")}
            />
          )}
        </Form>
      </Card>
      {!isHosts && (
        <Card
          title="Delete this workspace"
          description="Its campaigns, players, prizes and images go for ever, with the accounts that belong to no other workspace."
          actions={
            <Button look="danger" onClick={() => setDeleting(true)}>
              Delete…
            </Button>
          }
        />
      )}
      {deleting && (
        <FormDialog
          title={`Delete ${name}`}
          initial={{ name: "" }}
          action={destroy}
          submit="Delete for ever"
          danger
          onClose={() => setDeleting(false)}
          onDone={reopenDashboard}
        >
          {(form) => <TextField label="Type the workspace's name" field={form.at("name")} />}
        </FormDialog>
      )}
    </PageFrame>
  );
}
