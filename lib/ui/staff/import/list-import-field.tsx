import { FileUp, X } from "lucide-react";
import { type ComponentProps, type ReactNode, useMemo, useState } from "react";
import { Button } from "../button";
import { Field } from "../field";
import { ListField } from "../list-field";
import { ImportDialog } from "./dialog";

/** A text box with more lines than this is too slow to use. */
const MOST_TYPED = 2000;
const SHOWN = 30;

const counted = (count: number): string => count.toLocaleString("en");

function ListPreview({ items }: { items: string[] }): ReactNode {
  const repeats = useMemo(() => items.length - new Set(items).size, [items]);
  return (
    <>
      <p className="mb-2 font-semibold">
        Read: {counted(items.length)}.{" "}
        {repeats > 0 && `Repeats among them, which count once: ${counted(repeats)}.`}
      </p>
      <ul className="flex flex-wrap gap-1.5 font-mono text-[0.8125rem]">
        {items.slice(0, SHOWN).map((item, index) => (
          <li key={index} className="max-w-full truncate rounded-md bg-canvas px-2 py-1">
            {item}
          </li>
        ))}
        {items.length > SHOWN && <li className="py-1">… {items.at(-1)}</li>}
      </ul>
    </>
  );
}

/** A list that is typed, or read from a file. */
export function ListImportField(props: ComponentProps<typeof ListField>): ReactNode {
  const { field, label } = props;
  const [importing, setImporting] = useState(false);
  const [imported, setImported] = useState({ times: 0, isLong: false });
  const items = field.value ?? [];

  function replace(all: string[]): void {
    field.set(all);
    setImported({ times: imported.times + 1, isLong: all.length > MOST_TYPED });
  }

  return (
    <div className="flex flex-col items-start gap-2 *:first:w-full">
      {imported.isLong ? (
        <Field label={label} path={field.path}>
          {({ id }) => (
            <div className="flex items-center justify-between gap-2 rounded-lg bg-brand-soft p-2 ps-3">
              <output id={id}>{counted(items.length)}, ready to be saved</output>
              <Button look="quiet" icon={X} onClick={() => replace([])}>
                Clear
              </Button>
            </div>
          )}
        </Field>
      ) : (
        <ListField key={imported.times} {...props} />
      )}
      <Button icon={FileUp} onClick={() => setImporting(true)}>
        Import a file
      </Button>
      {importing && (
        <ImportDialog<string>
          title={`Import: ${label}`}
          as="list"
          hint="A text file, CSV or Excel workbook, with up to 1,000,000 items."
          pasteExample={"Rows from a spreadsheet,\nwith all their columns"}
          preview={(read) => <ListPreview items={read} />}
          submit={(count) => `Add ${counted(count)}`}
          onImport={(read) => replace(items.concat(read))}
          onClose={() => setImporting(false)}
        />
      )}
    </div>
  );
}
