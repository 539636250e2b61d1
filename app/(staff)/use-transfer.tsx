import { type ReactNode, useEffect, useState } from "react";
import { Progress } from "@/lib/ui/staff/progress";
import { type Outcome, Refused } from "./outcome";

interface Status {
  label: string;
  share?: number;
}

type Work<Value> = (signal: AbortSignal, show: (status: Status) => void) => Promise<Value>;

interface Transfer {
  /** A bar with a Cancel button, while something is under way. */
  progress: ReactNode;
  /** Leaving the screen cancels the work too. */
  run<Value>(work: Work<Value>): Promise<Outcome<Value>>;
}

export function useTransfer(): Transfer {
  const [running, setRunning] = useState<AbortController>();
  const [status, show] = useState<Status>();
  useEffect(() => () => running?.abort(), [running]);
  return {
    progress: running && status && <Progress {...status} onCancel={() => running.abort()} />,
    async run(work) {
      const controller = new AbortController();
      setRunning(controller);
      try {
        return { value: await work(controller.signal, show) };
      } catch (error) {
        if (controller.signal.aborted)
          return { refusal: { code: "cancelled", message: "It was cancelled.", errors: [] } };
        if (error instanceof Refused) return { refusal: error };
        throw error;
      } finally {
        setRunning(undefined);
      }
    },
  };
}

async function* chunksOf(reply: Response): AsyncIterable<Uint8Array<ArrayBuffer>> {
  if (!reply.ok) {
    const { code, detail, errors = [] } = await reply.json();
    throw new Refused({ code, message: detail, errors });
  }
  const reader = reply.body!.getReader();
  for (let part = await reader.read(); !part.done; part = await reader.read()) yield part.value;
}

/** Posts to a `listRoute`. */
export const savingList =
  <Value,>(path: string, input: object): Work<Value> =>
  async (signal, show) => {
    const decoder = new TextDecoder();
    const reply = await fetch(path, { method: "POST", body: JSON.stringify(input), signal });
    let text = "";
    for await (const chunk of chunksOf(reply)) {
      text += decoder.decode(chunk, { stream: true });
      const share = Number(text.split("\n").at(-2));
      if (share < 1) show({ label: "Saving the list", share });
    }
    const outcome: Outcome<Value> = JSON.parse(text.trimEnd().split("\n").at(-1)!);
    if ("refusal" in outcome) throw new Refused(outcome.refusal);
    return outcome.value;
  };

/** The file is saved only once all of it has arrived, so half of one is never taken for the whole. */
export const downloading =
  (path: string, name: string): Work<void> =>
  async (signal, show) => {
    const parts = [];
    let bytes = 0;
    show({ label: `Exporting ${name}` });
    for await (const chunk of chunksOf(await fetch(path, { signal }))) {
      parts.push(new Blob([chunk]));
      show({ label: `Exporting ${name}: ${((bytes += chunk.length) / 1e6).toFixed(1)} MB` });
    }
    const href = URL.createObjectURL(new Blob(parts));
    Object.assign(document.createElement("a"), { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  };
