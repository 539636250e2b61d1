import type { ReactNode } from "react";
import type { EditorProps } from "@/lib/ui/staff/editor";
import { GivensCard, SourceCards } from "../number-grid/editor";
import { sizeOf } from "../number-grid/logic/grid";
import { digitSigns } from "../number-grid/signs";
import type { Config } from "./config";

export { Settings } from "../number-grid/editor";

export function Content(props: EditorProps<Config>): ReactNode {
  return (
    <>
      <SourceCards {...props} />
      <GivensCard {...props} signs={digitSigns(sizeOf(props.game.value.givens))} />
    </>
  );
}
