import type { Problem } from "@/lib/engine/game";
import { questionProblems } from "../questions/in-play";
import type { Config } from "./config";
import { raceOf } from "./race";
import { totalsOf, unreachable } from "./reach";

export const outcomeName = ({ title }: { title: string }, position: number): string =>
  title.trim() || `Outcome ${position + 1}`;

const inWords = (from: number, to: number): string =>
  from === to ? `a total of ${from}` : `totals from ${from} to ${to}`;

function bandProblems(quiz: Config): Problem[] {
  const bands = quiz.outcomes
    .map(({ title, min = -Infinity, max = Infinity }, position) => ({
      min,
      max,
      name: `"${outcomeName({ title }, position)}"`,
      path: `outcomes.${position}`,
    }))
    .sort((one, other) => one.min - other.min || 0);
  const backwards = bands.filter(({ min, max }) => min > max);
  if (backwards.length > 0) {
    return backwards.map(({ name, path }) => ({
      path: `${path}.max`,
      message: `The band of ${name} ends before it starts. Swap its two totals.`,
    }));
  }

  const problems: Problem[] = [];
  const gap = (path: string, from: number, to: number): void => {
    if (from <= to)
      problems.push({ path, message: `No outcome covers ${inWords(from, to)}. Widen a band.` });
  };
  const { least, most } = totalsOf(quiz);
  let highest = bands[0]!;
  gap(`${highest.path}.min`, least, highest.min - 1);
  for (const band of bands.slice(1)) {
    const path = `${band.path}.min`;
    if (band.min > highest.max) gap(path, highest.max + 1, band.min - 1);
    else {
      const message = `The bands of ${highest.name} and ${band.name} overlap. Start one after the other ends.`;
      problems.push({ path, message });
    }
    if (band.max > highest.max) highest = band;
  }
  gap(`${highest.path}.max`, highest.max + 1, most);
  return problems;
}

const untitled = ({ outcomes }: Config): Problem[] =>
  outcomes.flatMap(({ title }, position) =>
    title.trim()
      ? []
      : { path: `outcomes.${position}.title`, message: `Give outcome ${position + 1} a title.` },
  );

function unknownOutcomes({ rule, outcomes, questions }: Config): Problem[] {
  if (rule === "range") return [];
  const known = new Set(outcomes.map(({ id }) => id));
  return questions.flatMap(({ options }, position) => {
    const unknown = options
      .flatMap(({ points = {}, fits = [] }) => (rule === "points" ? Object.keys(points) : fits))
      .find((id) => !known.has(id));
    if (unknown === undefined) return [];
    const message = `Question ${position + 1} names "${unknown}", which is no outcome's ID. That part counts for nothing.`;
    return { path: `questions.${position}`, message, warning: true };
  });
}

const outOfReach = (quiz: Config): Problem[] =>
  unreachable(quiz).map((outcome) => {
    const position = quiz.outcomes.indexOf(outcome);
    return {
      path: `outcomes.${position}`,
      message: `No set of answers leads to "${outcomeName(outcome, position)}". Make some options count toward it.`,
      warning: true,
    };
  });

export function problems(quiz: Config): Problem[] {
  const ofQuestions = questionProblems(quiz.questions, false);
  if (quiz.outcomes.length === 0)
    return [
      { path: "outcomes", message: "Add the outcomes that players can get." },
      ...ofQuestions,
    ];
  const found = [...untitled(quiz), ...ofQuestions, ...unknownOutcomes(quiz)];
  if (raceOf(quiz).pool.length === 0) return found;
  const ofBands = quiz.rule === "range" ? bandProblems(quiz) : [];
  return [...found, ...(ofBands.length > 0 ? ofBands : outOfReach(quiz))];
}
