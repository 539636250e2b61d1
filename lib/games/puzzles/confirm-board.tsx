import { type ReactNode, useEffect, useId, useRef } from "react";
import { Button } from "@/lib/ui/play/button";

interface Props {
  question: string;
  yes: string;
  no: string;
  onYes(): void;
  onClose(): void;
}

/** Asks before a step that cannot be taken back. Open for as long as it is rendered. */
export function Confirm({ question, yes, no, onYes, onClose }: Props): ReactNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const questionId = useId();
  useEffect(() => dialog.current?.showModal(), []);

  function accept(): void {
    dialog.current?.close();
    onYes();
  }

  return (
    <dialog
      ref={dialog}
      aria-labelledby={questionId}
      onClose={onClose}
      className="m-auto w-[min(22rem,100vw-2rem)] animate-pop rounded-3xl bg-surface p-6 text-ink shadow-card backdrop:bg-black/55"
    >
      <div className="grid gap-3">
        <p id={questionId} className="mb-2 text-center text-lg font-bold">
          {question}
        </p>
        <Button onClick={() => dialog.current?.close()}>{no}</Button>
        <Button look="primary" onClick={accept}>
          {yes}
        </Button>
      </div>
    </dialog>
  );
}
