import { Download } from "lucide-react";
import { type ReactNode, useState } from "react";
import type { ActivityFilter } from "@/lib/activity/filter";
import type { Format } from "@/lib/exports/download";
import type { ExportName } from "@/lib/exports/export";
import { Button } from "@/lib/ui/staff/button";
import { SelectField } from "@/lib/ui/staff/fields";
import { Columns, Notice } from "@/lib/ui/staff/surfaces";
import { FormDialog } from "../../../form";
import { downloading, useTransfer } from "../../../use-transfer";
import { useCampaign } from "./context";

const LISTS = [
  { value: "activity", label: "Activity: a row for each attempt" },
  { value: "participants", label: "Participants, with their consents" },
  { value: "winners", label: "Winners" },
  { value: "answers", label: "Answers" },
] as const;

const FORMATS = [
  { value: "csv", label: "CSV" },
  { value: "xlsx", label: "Excel" },
] as const;

interface Props {
  list: ExportName;
  filter: Partial<ActivityFilter>;
}

function ExportDialog({ list, filter, onClose }: Props & { onClose(): void }): ReactNode {
  const { slug, hrefOf } = useCampaign();
  const { run, progress } = useTransfer();
  return (
    <FormDialog<{ list: ExportName; format: Format }, void>
      title="Export"
      initial={{ list, format: "csv" }}
      action={({ list, format }) =>
        run(
          downloading(
            `${hrefOf(`export/${list}.${format}`)}?${new URLSearchParams(filter)}`,
            `${slug}-${list}.${format}`,
          ),
        )
      }
      submit="Download"
      onClose={onClose}
    >
      {(form) => (
        <>
          <Columns>
            <SelectField label="List" choices={LISTS} field={form.at("list")} />
            <SelectField label="Format" choices={FORMATS} field={form.at("format")} />
          </Columns>
          {Object.keys(filter).some((name) => name !== "sort") && (
            <Notice>The filters on this page apply.</Notice>
          )}
          {progress}
        </>
      )}
    </FormDialog>
  );
}

export function ExportButton(props: Props): ReactNode {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button icon={Download} onClick={() => setOpen(true)}>
        Export
      </Button>
      {open && <ExportDialog {...props} onClose={() => setOpen(false)} />}
    </>
  );
}
