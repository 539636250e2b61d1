import { attempt } from "es-toolkit";
import { type ReactNode, useState } from "react";
import type { Reading } from "@/lib/engine/reader";
import { Button } from "@/lib/ui/staff/button";
import { Dialog } from "@/lib/ui/staff/dialog";
import { TextField } from "@/lib/ui/staff/fields";
import { Notice } from "@/lib/ui/staff/surfaces";
import { type AddManyProps, counted, tooMany } from "./preview-editor";
import type { ReadQuestion } from "./read/draft";
import { readTyped } from "./read/typed";

const SAMPLE =
  "Which planet is the largest?\nMars\n*Jupiter\nVenus\n\nHow many legs has a spider?\nSix\n*Eight";

/** The text is at hand to be mended, so a fault holds back all of it. */
function review(pasted: string): { items: ReadQuestion[]; fault?: string } {
  if (/\S\t+\S.*\t/.test(pasted.slice(0, 2000)))
    return { items: [], fault: "These are cells of a spreadsheet. Paste them under Import." };
  const [refusal, reading] = attempt<Reading<ReadQuestion>, Error>(() => readTyped(pasted));
  if (!reading) return { items: [], fault: refusal!.message };
  const [first] = reading.skipped;
  return { items: reading.items, fault: first && `${first.where}: ${first.why}` };
}

export function PasteDialog({ needsKey, present, onAdd, onClose }: AddManyProps): ReactNode {
  const [pasted, setPasted] = useState("");
  const { items, fault = tooMany(items, present) } = review(pasted);
  return (
    <Dialog title="Paste many questions" onClose={onClose}>
      <TextField
        label="Questions"
        hint={`A question, then one option to a line${needsKey ? ", with a star beside the right one" : ""}. Leave an empty line between questions.`}
        rows={12}
        placeholder={needsKey ? SAMPLE : SAMPLE.replaceAll("*", "")}
        field={{ value: pasted, path: "pasted", set: (text = "") => setPasted(text) }}
      />
      {fault && <Notice tone="warning">{fault}</Notice>}
      <Button
        look="primary"
        className="self-end"
        disabled={items.length === 0 || Boolean(fault)}
        onClick={() => onAdd(items)}
      >
        Add {counted(items.length)}
      </Button>
    </Dialog>
  );
}
