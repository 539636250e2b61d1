import clsx from "clsx";
import type { ReactNode } from "react";
import type { Leaderboard } from "@/lib/leaderboards/read";
import type { Translate } from "@/lib/texts/catalogue";
import { raceTime } from "@/lib/texts/duration";
import type { PageText } from "@/lib/texts/pages";
import { Message } from "./parts";

const MEDALS = ["bg-gold", "bg-[#d5d9e2]", "bg-[#eab287]"];

/** Its sizes are in em, so that a big screen need only set a font size. */
export function Scoreboard({
  board: { entries, me },
  t,
}: {
  board: Leaderboard;
  t: Translate<PageText>;
}): ReactNode {
  if (entries.length === 0) return <Message icon="cup" title={t("board.empty")} />;
  const rows = me && me.rank > entries.length ? [...entries, { ...me, name: "" }] : entries;
  const isTimed = rows.some(({ timeMs }) => timeMs > 0);
  return (
    <table className="pb-scoreboard w-full border-separate border-spacing-y-[0.25em] tabular-nums">
      <thead className="text-[0.8em] text-muted">
        <tr className="*:px-[0.6em]">
          <th className="w-0">{t("thanks.rank")}</th>
          <th className="text-start">{t("board.player")}</th>
          {isTimed && <th className="w-0 text-end">{t("thanks.time")}</th>}
          <th className="w-0 text-end">{t("thanks.score")}</th>
        </tr>
      </thead>
      <tbody>
        {rows.map(({ rank, name, score, timeMs }) => {
          const isMine = rank === me?.rank;
          return (
            <tr
              key={rank}
              aria-current={isMine || undefined}
              className={clsx(
                "*:p-[0.45em] *:first:rounded-s-xl *:last:rounded-e-xl",
                isMine ? "bg-brand text-on-brand" : "bg-soft",
              )}
            >
              <td>
                <span
                  className={clsx(
                    "mx-auto grid h-[1.9em] min-w-[1.9em] place-items-center rounded-full font-extrabold",
                    MEDALS[rank - 1] && `${MEDALS[rank - 1]} text-black`,
                  )}
                >
                  {rank}
                </span>
              </td>
              <td className="font-bold wrap-anywhere">
                <bdi>{name}</bdi> {isMine && (name ? `(${t("board.you")})` : t("board.you"))}
              </td>
              {isTimed && <td className="text-end text-[0.85em]">{raceTime(timeMs)}</td>}
              <td className="text-end text-[1.1em] font-extrabold">{score}</td>
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}
