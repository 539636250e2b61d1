import { type ReactNode, useState } from "react";
import type { KeyedQuestion } from "@/lib/engine/game";
import type { Preview } from "@/lib/results/correct";
import { Dialog } from "@/lib/ui/staff/dialog";
import { ChecksField, SwitchField } from "@/lib/ui/staff/fields";
import { lens } from "@/lib/ui/staff/lens";
import { Notice } from "@/lib/ui/staff/surfaces";
import { Table } from "@/lib/ui/staff/table";
import { ActionButton } from "../../../../form";
import { count } from "../../../format";
import { nameIn, useCampaign } from "../context";
import { correct, preview } from "./actions";

function Impact({
  impact: { changed, gains, losses, prizes, examples },
}: {
  impact: Preview;
}): ReactNode {
  const { outline } = useCampaign().status;
  return (
    <>
      <Notice>
        <p>
          <strong>Scores that would change: {count(changed)}.</strong> Up: {count(gains)}. Down:{" "}
          {count(losses)}.
        </p>
        {Object.entries(prizes).map(([id, { gained, lost }]) => (
          <p key={id}>
            {nameIn(outline.prizes, id)}: {count(gained)} would now reach it, and {count(lost)} no
            longer would.
          </p>
        ))}
      </Notice>
      {examples.length > 0 && (
        <div className="*:max-h-60">
          <Table
            label="Some of those affected"
            rows={examples.map((example, index) => ({ ...example, index }))}
            keyOf={({ index }) => index}
            columns={[
              { heading: "Player", cell: ({ player }) => player },
              { heading: "Now", alignEnd: true, cell: ({ before }) => count(before) },
              { heading: "After", alignEnd: true, cell: ({ after }) => count(after) },
            ]}
          />
        </div>
      )}
    </>
  );
}

export function CorrectionDialog({
  round,
  question,
  onClose,
}: {
  round: string;
  question: KeyedQuestion;
  onClose(): void;
}): ReactNode {
  const [choice, setChoice] = useState({
    cancelled: question.cancelled ?? false,
    correct: question.options.filter((option) => option.correct).map(({ id }) => id),
  });
  const [previewed, setPreviewed] = useState<{ of: typeof choice; impact: Preview }>();
  const form = lens(choice, setChoice, "correction");
  const input = {
    slug: useCampaign().slug,
    round,
    question: question.id,
    correction: choice.cancelled ? { cancelled: true as const } : { correct: choice.correct },
  };
  return (
    <Dialog title={[question.about, question.text].filter(Boolean).join(": ")} onClose={onClose}>
      {!choice.cancelled && (
        <ChecksField
          label="Right options"
          choices={question.options.map(({ id, text }, index) => ({
            value: id,
            label: text || `Option ${index + 1}`,
          }))}
          field={form.at("correct")}
        />
      )}
      <SwitchField
        label="Cancel the question"
        hint="A prediction then scores for nobody. A quiz question counts as right for all who saw it."
        field={form.at("cancelled")}
      />
      {previewed?.of === choice ? (
        <>
          <Impact impact={previewed.impact} />
          <ActionButton
            key="apply"
            look="primary"
            className="self-end"
            action={correct}
            input={input}
            onDone={onClose}
          >
            Apply
          </ActionButton>
        </>
      ) : (
        <ActionButton
          key="preview"
          look="primary"
          className="self-end"
          disabled={!choice.cancelled && choice.correct.length === 0}
          action={preview}
          input={input}
          onDone={(impact) => setPreviewed({ of: choice, impact })}
        >
          Preview
        </ActionButton>
      )}
    </Dialog>
  );
}
