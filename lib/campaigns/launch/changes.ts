import { isEqual } from "es-toolkit";
import type { KeyedQuestion, Problem } from "@/lib/engine/game";
import type { Plan, Round } from "../plan";
import { holds } from "../time";
import type { Surroundings } from "./problems";
import { error, flagged, warning } from "./report";

const questionsOf = ({ game, config }: Round): KeyedQuestion[] =>
  game.answers?.questions(config) ?? [];

/** Picks are stored by ID and read on the newest revision, so what they point to must stay. */
function pickProblems(before: Round, after: Round | undefined, now: number): Problem[] {
  const name = before.label;
  if (after?.game.kind !== before.game.kind)
    return [
      error(
        "rounds",
        `Players have made picks in "${name}", so it must stay. Cancel its questions instead.`,
      ),
    ];
  const path = `rounds.${after.position}.game.questions`;
  const questions = questionsOf(after);
  return flagged(
    ...questionsOf(before).map(({ id, text, options, locksAt = Infinity }) => {
      const index = questions.findIndex((question) => question.id === id);
      if (index < 0)
        return error(
          path,
          `Players have made picks in this round, so "${text}" must stay. Cancel it under Results instead.`,
        );
      if (locksAt <= now && now < (questions[index]!.locksAt ?? Infinity)) {
        return error(
          `${path}.${index}`,
          `"${text}" has locked, and must not open again. Keep its start, or give it "lockedAt".`,
        );
      }
      const changed = options.find(
        (old) =>
          !questions[index]!.options.some(
            (option) => option.id === old.id && option.text === old.text,
          ),
      );
      return (
        changed &&
        error(
          `${path}.${index}.options`,
          `Players have made picks in this round, so the option "${changed.text}" must stay as it is.`,
        )
      );
    }),
  );
}

function overruledKeys(plan: Plan, { corrections }: Surroundings): Problem[] {
  return flagged(
    ...corrections.map(({ round: roundId, question: id, correction }) => {
      const round = plan.roundsById.get(roundId);
      const question =
        round &&
        !round.traits.gradedLater &&
        questionsOf(round).find((candidate) => candidate.id === id);
      if (!question || "cancelled" in correction) return false;
      const marked = question.options.filter(({ correct }) => correct).map((option) => option.id);
      return (
        !isEqual(marked.toSorted(), correction.correct.toSorted()) &&
        warning(
          `rounds.${round.position}.game`,
          `The answer to "${question.text}" was corrected under Results, and that correction stands. Change it there.`,
        )
      );
    }),
  );
}

/** What publishing would do to play that is already under way. */
export function changeProblems(plan: Plan, surroundings: Surroundings): Problem[] {
  const { published, playedRounds, now } = surroundings;
  const ofRounds = (published?.rounds ?? []).flatMap((before) => {
    const after = plan.roundsById.get(before.id);
    const isLive = !before.disabled && holds(before, now);
    const name = before.label;
    return flagged(
      isLive &&
        !after &&
        warning(
          "rounds",
          `"${name}" is being played now. Removing it ends the attempts under way.`,
        ),
      isLive &&
        after &&
        after.closesAt < before.closesAt &&
        warning(
          `rounds.${after.position}.endsAt`,
          `This shortens "${name}", which is being played now.`,
        ),
      ...(before.traits.gradedLater && playedRounds.has(before.id)
        ? pickProblems(before, after, now)
        : []),
    );
  });
  const newAudience =
    published &&
    (published.document.players !== plan.document.players ||
      published.document.kioskOnly !== plan.document.kioskOnly);
  return flagged(
    newAudience &&
      warning(
        "players",
        "This changes who plays. Those who have played so far could no longer get in, accept a prize or use a turn. Duplicate the campaign instead.",
      ),
    ...(playedRounds.size > 0 ? (published?.prizes ?? []) : []).map(
      ({ id, name, when }) =>
        Boolean(when.draw) &&
        !plan.prizes.some((prize) => prize.id === id && prize.when.draw) &&
        warning(
          "prizes",
          `The draw for "${name}" has entries, and its hash is public. Anyone who noted it will see that it was dropped.`,
        ),
    ),
    ...ofRounds,
    ...overruledKeys(plan, surroundings),
  );
}
