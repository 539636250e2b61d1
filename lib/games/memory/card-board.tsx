import clsx from "clsx";
import { type ComponentProps, type ReactNode, useState } from "react";
import { Icon } from "@/lib/ui/play/icon";
import { MoveButton } from "@/lib/ui/play/move-button";
import type { Move } from "./rules";

const SIDE = "absolute inset-0 overflow-hidden rounded-[16%] backface-hidden";

interface Props extends Omit<ComponentProps<"button">, "onClick"> {
  card: number;
  face: string | null;
  state: "hidden" | "open" | "missed" | "matched";
  onFlip(card: number): void;
}

export function Card({ card, face, state, onFlip, ...button }: Props): ReactNode {
  // The view forgets a missed face at once, but it has to stay on the card while that turns back.
  const [seen, setSeen] = useState(face);
  if (face && face !== seen) setSeen(face);
  return (
    <MoveButton<Move>
      move={{ type: "flip", card }}
      onMove={() => onFlip(card)}
      aria-disabled={state !== "hidden"}
      data-state={state}
      className={clsx(
        "pb-memory-card relative aspect-square rounded-[16%] perspective-midrange",
        state === "missed" && "animate-shake [animation-delay:200ms]",
        state === "matched" && "animate-pop",
      )}
      {...button}
    >
      <span
        className={clsx(
          "absolute inset-0 transition-transform duration-300 ease-[cubic-bezier(0.4,0.2,0.6,0.9)] transform-3d",
          state !== "hidden" && "rotate-y-180",
        )}
      >
        <span
          className={`${SIDE} pb-card-back grid place-items-center bg-brand bg-linear-to-br from-white/20 to-black/15 text-on-brand shadow-[inset_0_-3px_0_rgb(0_0_0/0.25)] hover:brightness-110`}
        >
          <span className="absolute inset-[9%] rounded-[12%] border-2 border-current opacity-25" />
          <Icon name="star" className="size-2/5 fill-current! opacity-90" />
        </span>
        <span
          className={clsx(
            SIDE,
            "rotate-y-180 border-2 bg-white",
            {
              hidden: "border-line",
              open: "border-brand",
              missed: "border-bad",
              matched: "border-good",
            }[state],
          )}
        >
          {seen && <img src={seen} alt="" draggable={false} className="size-full object-contain" />}
          {state === "matched" && (
            <Icon
              name="check"
              className="absolute end-0 top-0 size-1/4 rounded-es-[35%] bg-good text-white"
            />
          )}
        </span>
      </span>
    </MoveButton>
  );
}
