import { Download } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "@/lib/ui/staff/button";
import { ImportDialog } from "@/lib/ui/staff/import/dialog";
import { type AddManyProps, counted, Preview, tooMany } from "./preview-editor";
import type { ReadQuestion } from "./read/draft";

async function downloadSheet(needsKey: boolean): Promise<void> {
  const { blankSheet } = await import("./blank-sheet");
  const href = URL.createObjectURL(new Blob([new Uint8Array(await blankSheet(needsKey))]));
  Object.assign(document.createElement("a"), { href, download: "questions.xlsx" }).click();
  URL.revokeObjectURL(href);
}

export function ImportQuestions({ needsKey, present, onAdd, onClose }: AddManyProps): ReactNode {
  return (
    <ImportDialog<ReadQuestion>
      title="Import questions"
      as="questions"
      preset={needsKey ? {} : { answers: "none" }}
      hint="Excel or CSV, also as Kahoot, Blooket or Quizizz lay it out. GIFT, Aiken, Open Trivia DB."
      pasteExample="Cells copied from a spreadsheet, or text in any of these formats"
      help={
        <Button icon={Download} className="self-start" onClick={() => downloadSheet(needsKey)}>
          Get a sheet to fill in
        </Button>
      }
      preview={(items) => <Preview items={items} present={present} needsKey={needsKey} />}
      objection={(items) => tooMany(items, present)}
      submit={(count) => (count ? `Add ${counted(count)}` : "Add questions")}
      onImport={onAdd}
      onClose={onClose}
    />
  );
}
