import clsx from "clsx";
import { Check } from "lucide-react";
import type { ReactNode } from "react";
import { Badge, Notice } from "@/lib/ui/staff/surfaces";
import { MAX_QUESTIONS, type Question } from "./config";
import { hasKey, type ReadQuestion } from "./read/draft";
import { type Repeat, repeatsOf } from "./repeats";

const MOST_SHOWN = 50;

/** What a dialog that adds many questions is told. */
export interface AddManyProps {
  needsKey: boolean;
  /** The questions that the round has already. */
  present: Question[];
  onAdd(questions: ReadQuestion[]): void;
  onClose(): void;
}

export const counted = (count: number): string =>
  `${count.toLocaleString("en")} ${count === 1 ? "question" : "questions"}`;

export function tooMany(items: ReadQuestion[], present: Question[]): string | undefined {
  const room = MAX_QUESTIONS - present.length;
  if (items.length <= room) return undefined;
  return `A round holds at most ${counted(MAX_QUESTIONS)}, so this one has room for ${counted(room)} more.`;
}

interface EntryProps {
  question: ReadQuestion;
  number: number;
  repeat?: Repeat;
  needsKey: boolean;
}

function Entry({ question, number, repeat, needsKey }: EntryProps): ReactNode {
  const { text, options, explanation, image } = question;
  return (
    <li className="flex gap-3 p-3">
      <span className="min-w-5 text-end text-muted tabular-nums">{number}</span>
      <div className="flex min-w-0 flex-col gap-1.5 wrap-anywhere">
        <p>
          <bdi className="font-semibold">{text}</bdi> {image && <Badge>Image</Badge>}{" "}
          {repeat && <Badge tone="warning">Already {repeat}</Badge>}
        </p>
        <p className="flex flex-wrap gap-1.5">
          {options.map((option, place) => {
            const right = needsKey && option.correct;
            return (
              <span
                key={place}
                className={clsx(
                  "flex items-center gap-1 rounded-md px-2 py-0.5",
                  right ? "bg-emerald-100 font-semibold text-emerald-900" : "bg-ink/5",
                )}
              >
                {right && <Check role="img" aria-label="Right:" className="size-4 shrink-0" />}
                <bdi>{option.text}</bdi>
              </span>
            );
          })}
        </p>
        {needsKey && explanation && <bdi className="line-clamp-2 text-muted">{explanation}</bdi>}
      </div>
    </li>
  );
}

/** The first questions and the first repeats, with their right answers. */
export function Preview({
  items,
  present,
  needsKey,
}: Pick<AddManyProps, "present" | "needsKey"> & { items: ReadQuestion[] }): ReactNode {
  const repeats = repeatsOf(items, present);
  const repeated = [...repeats.keys()].filter((index) => repeats[index]);
  const shown = [
    ...new Set([...items.slice(0, MOST_SHOWN).keys(), ...repeated.slice(0, MOST_SHOWN)]),
  ];
  return (
    <div className="flex flex-col gap-2">
      {needsKey && !items.some(hasKey) && (
        <Notice tone="warning">
          No right answers were found. Each question stays out of play until you tick one.
        </Notice>
      )}
      {repeated.length > 0 && (
        <Notice tone="warning">
          {counted(repeated.length)} would be in the round more than once. Repeats are added too.
        </Notice>
      )}
      <ol className="divide-y divide-line rounded-xl border border-line">
        {shown.map((index) => (
          <Entry
            key={index}
            question={items[index]!}
            number={index + 1}
            repeat={repeats[index]}
            needsKey={needsKey}
          />
        ))}
      </ol>
      {items.length > shown.length && (
        <p className="text-center text-muted">And {counted(items.length - shown.length)} more.</p>
      )}
    </div>
  );
}
