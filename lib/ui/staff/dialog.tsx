import { X } from "lucide-react";
import { type ReactNode, useEffect, useId, useRef } from "react";
import { IconButton } from "./button";

interface Props {
  title: string;
  onClose(): void;
  children: ReactNode;
}

/** Open for as long as it is rendered. */
export function Dialog({ title, onClose, children }: Props): ReactNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  useEffect(() => {
    dialog.current?.showModal();
    dialog.current?.querySelector<HTMLElement>("input:not([readonly]), select, textarea")?.focus();
  }, []);
  return (
    <dialog
      ref={dialog}
      aria-labelledby={titleId}
      // React lets the event of a dialog inside this one bubble.
      onClose={({ target }) => target === dialog.current && onClose()}
      className="m-auto w-[min(40rem,100vw-1.5rem)] max-w-none rounded-2xl p-5 text-left font-normal whitespace-normal text-ink shadow-2xl backdrop:bg-ink/40"
    >
      <header className="mb-4 flex items-center justify-between gap-4">
        <h2 id={titleId} className="text-lg font-bold">
          {title}
        </h2>
        <IconButton label="Close" icon={X} onClick={() => dialog.current?.close()} />
      </header>
      <div className="@container flex flex-col gap-4">{children}</div>
    </dialog>
  );
}
