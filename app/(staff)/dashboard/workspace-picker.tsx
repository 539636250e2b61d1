import { Check, ChevronsUpDown, Plus } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Button } from "@/lib/ui/staff/button";
import { Dialog } from "@/lib/ui/staff/dialog";
import { TextField } from "@/lib/ui/staff/fields";
import { ActionButton, FormDialog } from "../form";
import { reopenDashboard, useOnlyWorkspace } from "../reopen";
import { useWorkspace } from "./workspace";
import { add, open } from "./workspace-settings/actions";

export function WorkspacePicker(): ReactNode {
  const { key, name, all, mayAddWorkspace } = useWorkspace();
  const [dialog, setDialog] = useState<"list" | "new">();
  const close = (): void => setDialog(undefined);
  useOnlyWorkspace(key);
  return (
    <>
      <Button
        aria-label={`Workspace: ${name}`}
        className="min-w-0 justify-between! max-lg:flex-1 max-lg:shrink"
        onClick={() => setDialog("list")}
      >
        <span className="truncate">{name}</span>
        <ChevronsUpDown aria-hidden className="size-4 shrink-0 text-muted" />
      </Button>
      {dialog === "list" && (
        <Dialog title="Your workspaces" onClose={close}>
          <div className="grid gap-2 @md:grid-cols-2">
            {all.map((other) => (
              <ActionButton
                key={other.key}
                icon={other.key === key ? Check : undefined}
                className="min-h-11 min-w-0"
                action={open}
                input={other.key}
                onDone={reopenDashboard}
              >
                <span className="flex-1 truncate text-start">{other.name}</span>
                <span className="font-normal text-muted">{other.role}</span>
              </ActionButton>
            ))}
          </div>
          {mayAddWorkspace && (
            <Button
              icon={Plus}
              look="primary"
              className="self-end"
              onClick={() => setDialog("new")}
            >
              New workspace
            </Button>
          )}
        </Dialog>
      )}
      {dialog === "new" && (
        <FormDialog
          title="New workspace"
          initial={{ name: "" }}
          action={add}
          submit="Create workspace"
          onClose={close}
          onDone={reopenDashboard}
        >
          {(form) => (
            <TextField
              label="Name"
              hint="It shares nothing with any other."
              field={form.at("name")}
            />
          )}
        </FormDialog>
      )}
    </>
  );
}
