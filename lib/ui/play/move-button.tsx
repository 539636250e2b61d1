import type { ComponentProps, ReactNode } from "react";

type Props<Move> = Omit<ComponentProps<"button">, "onClick"> & {
  move: Move;
  onMove(move: Move): void;
};

/** Posts its move with the page's form until scripts arrive, and hands it to the board after that. */
export function MoveButton<Move>({ move, onMove, ...props }: Props<Move>): ReactNode {
  return (
    <button
      type="submit"
      name="move"
      value={JSON.stringify(move)}
      onClick={(event) => {
        event.preventDefault();
        onMove(move);
      }}
      {...props}
    />
  );
}
