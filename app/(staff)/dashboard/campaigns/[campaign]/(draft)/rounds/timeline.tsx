import clsx from "clsx";
import { type ReactNode, use } from "react";
import { roundName } from "@/lib/campaigns/round-name";
import { windowOf } from "@/lib/campaigns/time";
import { isWithin, Problems } from "@/lib/ui/staff/field";
import { Badge } from "@/lib/ui/staff/surfaces";
import { dateTime } from "../../../../format";
import { useCampaign, useEditing } from "../../context";

/** The list of rounds, each with a bar that shows where it lies in the campaign. */
export function Timeline(): ReactNode {
  const { kinds } = useCampaign();
  const { document, round: selected, selectRound } = useEditing();
  const errors = use(Problems).filter(({ warning }) => !warning);
  const { rounds, timezone } = document.value;
  const whole = windowOf(document.value, timezone);
  const windows = rounds.map((round) => windowOf(round, timezone, whole));
  const moments = [whole, ...windows]
    .flatMap(({ opensAt, closesAt }) => [opensAt, closesAt])
    .filter(Number.isFinite);
  const [first, last] = [Math.min(...moments), Math.max(...moments)];
  const percentAt = (moment: number, otherwise: number): number =>
    Number.isFinite(moment) && last > first ? (100 * (moment - first)) / (last - first) : otherwise;
  const inWords = (moment: number, otherwise: string): string =>
    Number.isFinite(moment) ? dateTime(moment, timezone) : otherwise;

  return (
    <ol className="-m-1 flex max-h-80 flex-col gap-1 overflow-y-auto p-1">
      {rounds.map((round, index) => {
        const { opensAt, closesAt } = windows[index]!;
        return (
          <li key={round.id}>
            <button
              aria-pressed={round.id === selected?.value.id}
              onClick={() => selectRound(round.id)}
              className="grid w-full items-center gap-x-4 gap-y-1 rounded-lg px-3 py-2 text-start hover:bg-canvas aria-pressed:bg-brand-soft @lg:grid-cols-[2fr_3fr]"
            >
              <span className="min-w-0">
                <strong className="block truncate">{roundName(round, index)}</strong>
                <span className="text-xs text-muted">
                  {kinds.find(({ kind }) => kind === round.game.kind)?.title}
                </span>{" "}
                {round.disabled && <Badge>Off</Badge>}
                {errors.some(({ path }) => isWithin(path, `rounds.${index}`)) && (
                  <Badge tone="bad">Needs work</Badge>
                )}
              </span>
              <span>
                <span className="relative block h-2 rounded-full bg-ink/8">
                  <span
                    className={clsx(
                      "absolute inset-y-0 min-w-1.5 rounded-full",
                      round.disabled ? "bg-edge" : "bg-brand",
                    )}
                    style={{
                      left: `${percentAt(opensAt, 0)}%`,
                      right: `${100 - percentAt(closesAt, 100)}%`,
                    }}
                  />
                </span>
                <span className="text-xs text-muted">
                  {inWords(opensAt, "Once published")} – {inWords(closesAt, "no end")}
                </span>
              </span>
            </button>
          </li>
        );
      })}
    </ol>
  );
}
