import type { ReactNode } from "react";
import type { Decided, Reading } from "@/lib/engine/reader";
import { SelectField } from "../fields";
import { Columns, Notice } from "../surfaces";
import type { ReadFile } from "./use-readings";

const MOST_LISTED = 100;

function SkippedList({ skipped }: Pick<Reading, "skipped">): ReactNode {
  return (
    <Notice tone="warning">
      <strong>Skipped: {skipped.length.toLocaleString("en")}</strong>
      <ul aria-label="Skipped" tabIndex={0} className="max-h-32 overflow-y-auto">
        {skipped.slice(0, MOST_LISTED).map(({ where, why }, index) => (
          <li key={index}>
            <span className="font-semibold">{where}:</span> {why}
          </li>
        ))}
      </ul>
    </Notice>
  );
}

interface Props {
  entry: ReadFile<unknown>;
  onDecide(decided: Decided): void;
}

/** What became of one file: why it was refused, what is unclear, and what was left out. */
export function FileReport({
  entry: { file, decided, reading, refusal },
  onDecide,
}: Props): ReactNode {
  const { skipped = [], decisions = [], doubt } = reading ?? {};
  if (!refusal && !doubt && skipped.length + decisions.length === 0) return null;
  return (
    <section aria-label={file.name} className="flex flex-col gap-2">
      <h3 className="truncate font-bold">{file.name}</h3>
      {refusal && <Notice tone="bad">{refusal}</Notice>}
      {doubt && <Notice tone="warning">{doubt}</Notice>}
      {decisions.length > 0 && (
        <details open={Boolean(doubt) || Object.keys(decided).length > 0}>
          <summary className="mb-1 py-1 font-semibold text-brand">How it is read</summary>
          <Columns>
            {decisions.map(({ id, label, sample, options, value }) => (
              <SelectField
                key={id}
                label={label}
                hint={sample && <span className="line-clamp-1">{sample.join(" · ")}</span>}
                none={value === undefined ? "Choose…" : undefined}
                choices={options}
                field={{
                  path: `decision.${id}`,
                  value,
                  set: (said) => onDecide({ ...decided, [id]: said }),
                }}
              />
            ))}
          </Columns>
        </details>
      )}
      {skipped.length > 0 && <SkippedList skipped={skipped} />}
    </section>
  );
}
