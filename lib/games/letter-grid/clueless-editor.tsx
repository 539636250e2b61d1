import { omit } from "es-toolkit";
import type { ReactNode } from "react";
import { Button } from "@/lib/ui/staff/button";
import type { EditorProps } from "@/lib/ui/staff/editor";
import type { GridConfig } from "./config";
import { GridCard } from "./grid-editor";

/** The grid of a kind whose given letters must leave one solution. */
export function CluelessGridCard({ game, language }: EditorProps<GridConfig>): ReactNode {
  return (
    <GridCard
      draft={game.value}
      path={game.path}
      onChange={(change) => game.update((old) => ({ ...old, ...change(old) }))}
      language={language}
      marks={["givens"]}
    >
      <div className="flex flex-wrap items-center gap-3">
        <p className="flex-1 basis-56 text-muted">
          {game.value.givens
            ? "Players start with the letters marked as given."
            : "Players are given the letters that it takes to leave one solution. Mark a cell as given to choose them yourself."}
        </p>
        {game.value.givens && (
          <Button onClick={() => game.update((old) => omit(old, ["givens"]))}>
            Choose them for me
          </Button>
        )}
      </div>
    </GridCard>
  );
}
