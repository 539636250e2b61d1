import type { Problem } from "@/lib/engine/game";
import type { Window } from "../time";

export const error = (path: string, message: string): Problem => ({ path, message });

export const warning = (path: string, message: string): Problem => ({
  path,
  message,
  warning: true,
});

export const flagged = (...findings: (Problem | false | undefined)[]): Problem[] =>
  findings.filter((finding): finding is Problem => Boolean(finding));

export const under = (parent: string, problems: Problem[]): Problem[] =>
  problems.map((problem) => ({
    ...problem,
    path: problem.path ? `${parent}.${problem.path}` : parent,
  }));

export const ends = ({ opensAt, closesAt }: Window): Problem | false =>
  closesAt <= opensAt && error("endsAt", "The end is not after the start. Move one of them.");

export const unknownSegment = (
  path: string,
  key: string | undefined,
  { segments }: { segments: Set<string> },
): Problem | false =>
  key !== undefined &&
  !segments.has(key) &&
  error(path, `There is no segment "${key}". Create it under Segments, or choose another.`);
