"use client";

import { LogOut } from "lucide-react";
import { type ReactNode, useState } from "react";
import { TextField } from "@/lib/ui/staff/fields";
import { Card, Columns, Notice } from "@/lib/ui/staff/surfaces";
import { ActionButton, Form } from "../../form";
import { reopenDashboard } from "../../reopen";
import { PageFrame } from "../page-frame";
import { useWorkspace } from "../workspace";
import { change, leaveEverywhere } from "./actions";

export function Account(): ReactNode {
  const [changes, setChanges] = useState(0);
  return (
    <PageFrame title="Your account" description={useWorkspace().email}>
      <Card title="Password">
        {changes > 0 && (
          <Notice tone="good">It has been changed, and your other devices are signed out.</Notice>
        )}
        <Form
          key={changes}
          initial={{ current: "", password: "" }}
          action={change}
          submit="Change password"
          onDone={() => setChanges(changes + 1)}
        >
          {(form) => (
            <Columns>
              <TextField
                label="Current password"
                type="password"
                autoComplete="current-password"
                field={form.at("current")}
              />
              <TextField
                label="New password"
                type="password"
                hint="At least 10 characters."
                autoComplete="new-password"
                field={form.at("password")}
              />
            </Columns>
          )}
        </Form>
      </Card>
      <Card
        title="Devices"
        description="For a device that was lost, or one that others use."
        actions={
          <ActionButton
            icon={LogOut}
            action={leaveEverywhere}
            input={null}
            onDone={reopenDashboard}
          >
            Sign out everywhere
          </ActionButton>
        }
      />
    </PageFrame>
  );
}
