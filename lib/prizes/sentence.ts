import { compact } from "es-toolkit";
import type { PrizeDocument } from "@/lib/campaigns/document/prize";

interface Names {
  segment?: string;
  promotion?: string;
  outcome?: string;
}

/** A prize read back to staff: "VIP players with 3 or more right win Ten free spins". */
export function prizeSentence(
  { when, perRound, maxPerRound, maxPerPlayer, title }: PrizeDocument,
  names: Names,
): string {
  const players = names.segment ? `${names.segment} players` : "players";
  const [from, to] = when.ranks ?? [];
  const sentence = compact([
    when.draw ? `${when.draw} drawn from the ${players}` : players,
    when.minCorrect !== undefined && `with ${when.minCorrect} or more right`,
    when.minScore !== undefined && `who score ${when.minScore} or more`,
    when.solved && "who solve the puzzle",
    when.outcome && `who get "${names.outcome ?? when.outcome}"`,
    when.ranks && (from === to ? `in place ${from}` : `in places ${from} to ${to}`),
    `${when.draw === 1 ? "wins" : "win"} ${title ?? names.promotion ?? "a prize not yet chosen"}`,
    perRound && "in each round",
  ]).join(" ");
  const limits = compact([
    maxPerRound && `${maxPerRound} a round`,
    maxPerPlayer && `${maxPerPlayer} a player`,
  ]);
  return (
    sentence[0]!.toUpperCase() +
    sentence.slice(1) +
    (limits.length > 0 ? `, up to ${limits.join(" and ")}` : "")
  );
}
