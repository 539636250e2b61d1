import { FileUp } from "lucide-react";
import type { ReactNode } from "react";

interface Props {
  /** The formats that it takes. */
  hint: ReactNode;
  multiple?: boolean;
  onFiles(files: File[]): void;
}

/** The file input covers it, so the browser itself takes a drop. */
export function DropZone({ hint, multiple, onFiles }: Props): ReactNode {
  return (
    <div className="relative flex flex-col items-center gap-1 rounded-xl border-2 border-dashed border-edge/60 px-4 py-6 text-center outline-brand hover:border-brand hover:bg-brand-soft has-focus-visible:outline-2">
      <FileUp aria-hidden className="size-6 text-brand" />
      <strong>
        {multiple ? "Drop files here, or choose them" : "Drop a file here, or choose one"}
      </strong>
      <span className="text-muted">{hint}</span>
      <input
        type="file"
        aria-label={multiple ? "Files" : "File"}
        multiple={multiple}
        className="absolute inset-0 size-full cursor-pointer opacity-0"
        onChange={({ target }) => {
          if (target.files?.length) onFiles([...target.files]);
          target.value = "";
        }}
      />
    </div>
  );
}
