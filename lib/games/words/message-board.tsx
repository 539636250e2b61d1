import clsx from "clsx";
import type { ReactNode } from "react";
import { Icon } from "@/lib/ui/play/icon";
import type { Message } from "./use-message";

const LOOKS = {
  plain: "animate-pop bg-soft",
  good: "animate-pop bg-good text-white",
  bad: "animate-shake bg-ink text-surface",
};

/** A line of fixed height for the latest message. Its children show while there is none. */
export function MessageLine({
  message,
  children,
}: {
  message?: Message;
  children?: ReactNode;
}): ReactNode {
  return (
    <div className="pb-message flex h-9 items-center justify-center text-center text-sm leading-tight">
      <div role="status">
        {message?.text && (
          <p
            key={message.serial}
            className={clsx(
              "flex items-center gap-1.5 rounded-full px-3.5 py-1.5 font-bold",
              LOOKS[message.tone],
            )}
          >
            {message.tone === "good" && <Icon name="check" className="size-4" />}
            {message.text}
          </p>
        )}
      </div>
      {!message?.text && <div className="text-muted">{children}</div>}
    </div>
  );
}
