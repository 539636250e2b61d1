import type { ReactNode } from "react";
import type { RoundDocument } from "@/lib/campaigns/document/round";
import { withSeries } from "@/lib/campaigns/repeat";
import { NumberField, SelectField, SwitchField } from "@/lib/ui/staff/fields";
import { Columns } from "@/lib/ui/staff/surfaces";
import { FormDialog } from "../../../../../form";
import type { Outcome } from "../../../../../outcome";
import { generate } from "../../actions";
import { useCampaign, useEditing } from "../../context";

interface Wish {
  everyDays: "1" | "7";
  copies: number;
  fresh: boolean;
}

export function RepeatDialog({
  round,
  onClose,
}: {
  round: RoundDocument;
  onClose(): void;
}): ReactNode {
  const { document } = useEditing();
  const { language } = document.value;
  const canGenerate = Boolean(
    useCampaign().kinds.find(({ kind }) => kind === round.game.kind)?.generatesUnaided,
  );

  async function repeat({ everyDays, copies, fresh }: Wish): Promise<Outcome<void>> {
    const puzzles = fresh
      ? await generate({ game: round.game, order: { language }, count: copies })
      : { value: [] };
    if ("refusal" in puzzles) return puzzles;
    const games = Array.from(
      { length: copies + 1 },
      (_, index) => puzzles.value[index - 1] ?? round.game,
    );
    document.update((draft) => ({
      ...draft,
      rounds: withSeries(draft, round.id, games, Number(everyDays), Date.now()),
    }));
    return { value: undefined };
  }

  return (
    <FormDialog<Wish, void>
      title="Repeat this round"
      initial={{ everyDays: "1", copies: canGenerate ? 30 : 6, fresh: canGenerate }}
      action={repeat}
      submit="Add the rounds"
      onClose={onClose}
    >
      {(wish) => (
        <>
          <Columns>
            <SelectField
              label="How often"
              choices={[
                { value: "1", label: "Daily" },
                { value: "7", label: "Weekly" },
              ]}
              field={wish.at("everyDays")}
            />
            <NumberField
              label="More rounds"
              hint="Each copies this one's game, texts and limits."
              min={1}
              max={366}
              field={wish.at("copies")}
            />
          </Columns>
          {canGenerate && (
            <SwitchField
              label="Fill each with a new puzzle"
              hint="Generated to the same size and difficulty. Word games draw on a dictionary, which exists for English only."
              field={wish.at("fresh")}
            />
          )}
        </>
      )}
    </FormDialog>
  );
}
