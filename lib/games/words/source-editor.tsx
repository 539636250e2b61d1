import { type ReactNode, useState } from "react";
import type { Order } from "@/lib/engine/generator";
import type { Language } from "@/lib/texts/catalogue";
import { SwitchField } from "@/lib/ui/staff/fields";
import { GeneratePanel } from "../puzzles/generate-editor";
import { hasDictionary } from "./has-dictionary";
import { WordsField } from "./list-editor";

type Props = Parameters<typeof GeneratePanel>[0] & { language: Language };

/** Generates from the dictionary, or from a list that staff paste and that is not saved. */
export function SourcePanel({ language, order, children, ...panel }: Props): ReactNode {
  const [wantsOwn, setWantsOwn] = useState(false);
  const [own, setOwn] = useState<string[]>([]);
  const usesOwn = wantsOwn || !hasDictionary(language);
  const words: Order["words"] = usesOwn ? own.map((word) => ({ word })) : undefined;
  return (
    <GeneratePanel {...panel} order={{ ...order, words }} disabled={usesOwn && !own.length}>
      {children}
      <SwitchField
        label="Choose from my own words"
        hint={
          hasDictionary(language)
            ? "In place of the dictionary."
            : "The dictionary has only English words."
        }
        field={{ value: usesOwn, set: (on = false) => setWantsOwn(on) }}
        disabled={!hasDictionary(language)}
      />
      {usesOwn && <WordsField label="Words to choose from" field={{ value: own, set: setOwn }} />}
    </GeneratePanel>
  );
}
