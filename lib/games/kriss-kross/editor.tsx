import type { ReactNode } from "react";
import type { EditorProps } from "@/lib/ui/staff/editor";
import { CluelessGridCard } from "../letter-grid/clueless-editor";
import { WordsPanel } from "../letter-grid/words-editor";
import type { Config } from "./config";

export { PuzzleSettingsCard as Settings } from "../puzzles/settings-editor";

export function Content(editor: EditorProps<Config>): ReactNode {
  return (
    <>
      <WordsPanel game={editor.game} generate={editor.generate} />
      <CluelessGridCard {...editor} />
    </>
  );
}
