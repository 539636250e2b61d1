import { type ReactNode, useMemo, useState } from "react";
import type { Decided } from "@/lib/engine/reader";
import { Button } from "../button";
import { Dialog } from "../dialog";
import { DropZone } from "../drop-zone";
import { TextField } from "../fields";
import { Progress } from "../progress";
import { Notice } from "../surfaces";
import { FileReport } from "./file-report";
import { useReadings } from "./use-readings";

interface Props<Item> {
  title: string;
  /** The reader, as `playbooth read --as` names it. */
  as: string;
  /** What need not be asked here. */
  preset?: Decided;
  /** The formats that it takes. */
  hint: ReactNode;
  /** Several files are read in the order of their names. */
  multiple?: boolean;
  /** Offers a box to paste into, with this example in it. */
  pasteExample?: string;
  /** Shown until something has been read, such as a link to a sheet to fill in. */
  help?: ReactNode;
  preview(items: Item[]): ReactNode;
  /** Why these items cannot be taken, such as there being too many. */
  objection?(items: Item[]): string | undefined;
  submit(count: number): string;
  onImport(items: Item[]): void;
  onClose(): void;
}

function PasteBox({ example, onPaste }: { example: string; onPaste(file: File): void }): ReactNode {
  const [text = "", setText] = useState<string>();
  // The byte order mark tells the server that this is UTF-8.
  const file = (): File => new File(["\uFEFF", text], "Pasted text");
  return (
    <>
      <TextField
        label="Or paste"
        rows={5}
        placeholder={example}
        field={{ path: "paste", value: text, set: setText }}
      />
      <Button className="self-end" disabled={!text.trim()} onClick={() => onPaste(file())}>
        Preview
      </Button>
    </>
  );
}

/** Takes files or a paste, shows what was read and what was not, and hands over all of it or nothing. */
export function ImportDialog<Item>(props: Props<Item>): ReactNode {
  const { title, hint, multiple, pasteExample, help, preview, submit, onImport, onClose } = props;
  const { files, progress, open, decide, cancel } = useReadings<Item>(props.as, props.preset);
  const items = useMemo(() => files.flatMap(({ reading }) => reading?.items ?? []), [files]);
  const inDoubt = files.some(({ reading }) => reading?.doubt);
  const objection = items.length > 0 && props.objection?.(items);

  function close(): void {
    cancel();
    onClose();
  }

  return (
    <Dialog title={title} onClose={close}>
      <div hidden={files.length > 0} className="flex flex-col gap-3">
        <DropZone hint={hint} multiple={multiple} onFiles={open} />
        {pasteExample && <PasteBox example={pasteExample} onPaste={(file) => open([file])} />}
        {help}
      </div>
      {files.map((entry, index) => (
        <FileReport key={index} entry={entry} onDecide={(decided) => decide(index, decided)} />
      ))}
      {progress && <Progress {...progress} onCancel={cancel} />}
      {items.length > 0 && !inDoubt && (
        <div
          role="region"
          aria-label="What was read"
          tabIndex={0}
          className="max-h-80 overflow-y-auto"
        >
          {preview(items)}
        </div>
      )}
      {objection && <Notice tone="bad">{objection}</Notice>}
      {files.length > 0 && (
        <div className="flex flex-wrap justify-end gap-2">
          <Button onClick={() => open([])}>Back</Button>
          <Button
            look="primary"
            disabled={items.length === 0 || inDoubt || Boolean(objection || progress)}
            onClick={() => {
              onImport(items);
              onClose();
            }}
          >
            {submit(inDoubt ? 0 : items.length)}
          </Button>
        </div>
      )}
    </Dialog>
  );
}
