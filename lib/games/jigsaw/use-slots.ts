import { useState } from "react";
import { place, type Placing, type Slots } from "./placing";
import type { Move, Shown } from "./rules";

/** Shows a move at once, and saves it in the background. `move` gives the slots after it, if it is legal. */
export function useSlots(
  { slots: saved, picture }: Shown,
  send: (move: Move) => Promise<unknown>,
): { slots: Slots; move(placing: Placing): Slots | undefined } {
  // Made from the moves alone until the server has caught up, so no piece jumps back in between.
  const [ahead, setAhead] = useState<Slots>();
  const slots = ahead ?? saved;

  function move(placing: Placing): Slots | undefined {
    const next = place(slots, placing, picture?.homes);
    if (!next) return undefined;
    setAhead(next);
    void send({ type: "place", ...placing }).then(() =>
      setAhead((latest) => (latest === next ? undefined : latest)),
    );
    return next;
  }

  return { slots, move };
}
