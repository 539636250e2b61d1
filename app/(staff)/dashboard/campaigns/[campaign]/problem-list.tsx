import { lowerCase, upperFirst } from "es-toolkit";
import Link from "next/link";
import type { ReactNode } from "react";
import type { CampaignDocument } from "@/lib/campaigns/document/campaign";
import { roundName } from "@/lib/campaigns/round-name";
import type { Problem } from "@/lib/engine/game";
import { LINK } from "../../page-frame";
import { useCampaign, useEditing } from "./context";

const TABS: Record<string, string> = {
  rounds: "rounds",
  prizes: "prizes",
  timeSlots: "time-slots",
  design: "design",
  texts: "texts",
};

function locate(
  { rounds }: CampaignDocument,
  path: string,
): { tab: string; round?: string; words: string } {
  const [area = "", index, part, field, ...deeper] = path.split(".");
  const round = area === "rounds" ? rounds[Number(index)] : undefined;
  const value = round && field && (round.game as unknown as Record<string, unknown>)[field];
  const isSetting =
    deeper.length === 0 && (typeof value === "number" || typeof value === "boolean");
  // "rounds.0.game.questions.2" reads as "Round 1, questions 3".
  const steps = path
    .split(".")
    .slice(round ? 2 : 0)
    .filter((step) => step !== "game" && step !== "when");
  const inWords = steps
    .map((step) => (/^\d+$/.test(step) ? ` ${Number(step) + 1}` : `, ${lowerCase(step)}`))
    .join("");
  return {
    tab:
      round && part === "game"
        ? isSetting || !field
          ? "game"
          : "content"
        : (TABS[area] ?? "settings"),
    round: round?.id,
    words: round ? roundName(round, Number(index)) + inWords : upperFirst(inWords.slice(2)),
  };
}

/** A problem, led by a link to the field that it is about. */
export function ProblemLine({ problem }: { problem: Problem }): ReactNode {
  const { hrefOf } = useCampaign();
  const { document, selectRound } = useEditing();
  const { tab, round, words } = locate(document.value, problem.path);
  return (
    <>
      {words && (
        <>
          <Link
            href={hrefOf(tab)}
            onClick={() => round && selectRound(round)}
            className={`${LINK} underline`}
          >
            {words}
          </Link>
          :{" "}
        </>
      )}
      {problem.message}
    </>
  );
}
