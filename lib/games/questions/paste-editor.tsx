import { type ReactNode, useState } from "react";
import { Button } from "@/lib/ui/staff/button";
import { Dialog } from "@/lib/ui/staff/dialog";
import { TextField } from "@/lib/ui/staff/fields";
import { Notice } from "@/lib/ui/staff/surfaces";
import type { Question } from "./config";
import { readPasted } from "./paste";

const SAMPLE =
  "Which planet is the largest?\nMars\n*Jupiter\nVenus\n\nHow many legs has a spider?\nSix\n*Eight";

interface Props {
  needsKey: boolean;
  onAdd(questions: Question[]): void;
  onClose(): void;
}

export function PasteDialog({ needsKey, onAdd, onClose }: Props): ReactNode {
  const [pasted, setPasted] = useState("");
  const { questions, problem } = readPasted(pasted);
  return (
    <Dialog title="Paste many questions" onClose={onClose}>
      <TextField
        label="Questions"
        hint={`A question, then one option to a line${needsKey ? ", with a star beside the right one" : ""}. Leave an empty line between questions.`}
        rows={12}
        placeholder={needsKey ? SAMPLE : SAMPLE.replaceAll("*", "")}
        field={{ value: pasted, path: "pasted", set: (text = "") => setPasted(text) }}
      />
      {problem && <Notice tone="warning">{problem}</Notice>}
      <Button
        look="primary"
        className="self-end"
        disabled={questions.length === 0 || Boolean(problem)}
        onClick={() => onAdd(questions)}
      >
        Add {questions.length} {questions.length === 1 ? "question" : "questions"}
      </Button>
    </Dialog>
  );
}
