import { Sparkles } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Button } from "@/lib/ui/staff/button";
import type { EditorProps } from "@/lib/ui/staff/editor";
import { Card, Notice } from "@/lib/ui/staff/surfaces";

type Generate = EditorProps<unknown>["generate"];

interface Props {
  generate: Generate;
  order: Parameters<Generate>[0];
  /** There is a puzzle already, which a new one would replace. */
  replaces: boolean;
  description?: string;
  disabled?: boolean;
  /** The fields that make up the order. */
  children?: ReactNode;
}

export function GeneratePanel({
  generate,
  order,
  replaces,
  description,
  disabled,
  children,
}: Props): ReactNode {
  const [run, setRun] = useState<{ busy?: boolean; impossible?: string }>({});

  async function start(): Promise<void> {
    if (run.busy) return;
    setRun({ busy: true });
    setRun(
      await generate(order).catch(() => ({
        impossible: "The puzzle could not be generated. Check your connection and try again.",
      })),
    );
  }

  return (
    <Card title="Generate a puzzle" description={description}>
      {children}
      {run.impossible && <Notice tone="bad">{run.impossible}</Notice>}
      <div className="flex flex-wrap items-center gap-3">
        <Button
          look={replaces ? "secondary" : "primary"}
          icon={Sparkles}
          disabled={disabled}
          aria-busy={run.busy}
          onClick={start}
        >
          Generate
        </Button>
        <p role="status" className="text-muted">
          {run.busy ? "Generating…" : replaces && "This replaces the present puzzle."}
        </p>
      </div>
    </Card>
  );
}
