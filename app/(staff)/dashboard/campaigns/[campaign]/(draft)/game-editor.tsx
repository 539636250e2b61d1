import { CalendarPlus } from "lucide-react";
import Link from "next/link";
import { type ComponentType, lazy, type ReactNode, Suspense } from "react";
import { mapValues } from "es-toolkit";
import { objectionToSeries, withSeries } from "@/lib/campaigns/repeat";
import { roundName } from "@/lib/campaigns/round-name";
import type { GameConfig } from "@/lib/engine/game";
import { editors } from "@/lib/games/editors";
import { buttonClass } from "@/lib/ui/staff/button";
import type { EditorModule, EditorProps } from "@/lib/ui/staff/editor";
import { SelectField } from "@/lib/ui/staff/fields";
import { useIsLive } from "@/lib/ui/staff/once-live";
import { Empty } from "@/lib/ui/staff/surfaces";
import { call, messageOf } from "../../../../outcome";
import { readFixtures } from "../../../feeds/actions";
import { generate } from "../actions";
import { useCampaign, useEditing } from "../context";

type Part = keyof EditorModule;

const partOf = (part: Part): Record<string, ComponentType<EditorProps<GameConfig>>> =>
  mapValues(editors, (load) => lazy(async () => ({ default: (await load())[part] })));

const PARTS = { Settings: partOf("Settings"), Content: partOf("Content") };

/** One part of the selected round's own editor, beneath `children`. */
export function GameEditor({ part, children }: { part: Part; children?: ReactNode }): ReactNode {
  const { hrefOf } = useCampaign();
  const { document, round, selectRound } = useEditing();
  // An editor that came with the page would swallow clicks until its own scripts had arrived.
  const isLive = useIsLive();
  if (!round) {
    return (
      <Empty
        icon={CalendarPlus}
        title="There is no round"
        action={
          <Link href={hrefOf("rounds")} className={buttonClass("primary")}>
            Go to Rounds
          </Link>
        }
      >
        Every game belongs to a round. Add one first.
      </Empty>
    );
  }
  const { rounds, language, timezone } = document.value;
  const { id } = round.value;
  const game = round.at("game");
  const Editor = PARTS[part][game.value.kind]!;

  const generateInto: EditorProps<GameConfig>["generate"] = async (order) => {
    try {
      const [puzzle] = await call(generate, {
        game: game.value,
        order: { ...order, language },
        count: 1,
      });
      document
        .at("rounds")
        .update((all) =>
          all.map((other) => (other.id === id ? { ...other, game: puzzle! } : other)),
        );
      return {};
    } catch (error) {
      return { impossible: messageOf(error as Error) };
    }
  };

  return (
    <>
      {rounds.length > 1 && (
        <div className="max-w-xs">
          <SelectField
            label="Round"
            choices={rounds.map((other, index) => ({
              value: other.id,
              label: roundName(other, index),
            }))}
            field={{ path: "selected", value: id, set: (chosen) => selectRound(chosen!) }}
          />
        </div>
      )}
      {children}
      {isLive && (
        <Suspense>
          <Editor
            key={id}
            game={game}
            language={language}
            timezone={timezone}
            generate={generateInto}
            objectionToRounds={(games) => objectionToSeries(document.value, id, games)}
            fillRounds={(games, everyDays) =>
              document.update((draft) => ({
                ...draft,
                rounds: withSeries(draft, id, games, everyDays, Date.now()),
              }))
            }
            readFeeds={() => call(readFixtures, null)}
          />
        </Suspense>
      )}
    </>
  );
}
