import { maxBy, orderBy } from "es-toolkit";
import { Check } from "lucide-react";
import { type ReactNode, useState } from "react";
import type { Insights } from "@/lib/insights/shape";
import { SelectField } from "@/lib/ui/staff/fields";
import { Pager } from "@/lib/ui/staff/pager";
import { Badge, Card } from "@/lib/ui/staff/surfaces";
import { count, percent } from "../../../format";

type Question = Insights["questions"][number];

const PAGE_SIZE = 12;

const ORDERS = [
  { value: "stopped", label: "Most players lost" },
  { value: "suspect", label: "Likely wrong keys" },
  { value: "meanMs", label: "Longest time" },
] as const;

type Order = (typeof ORDERS)[number]["value"];

function QuestionFigures({
  question,
  losesMost,
}: {
  question: Question;
  losesMost: boolean;
}): ReactNode {
  const { text, seen, skipped, stopped, meanMs, suspect, options } = question;
  const facts = [
    `Seen by ${count(seen)}`,
    meanMs !== undefined && `${(meanMs / 1000).toFixed(1)} s to answer`,
    skipped > 0 && `${count(skipped)} skipped`,
    stopped > 0 && `${count(stopped)} stopped here (${percent(stopped, seen)})`,
  ];
  return (
    <article
      aria-label={text}
      className="flex min-w-0 flex-col gap-2 rounded-lg border border-line p-3"
    >
      <h3 dir="auto" className="font-bold break-words">
        {text} {losesMost && <Badge tone="warning">Loses most players</Badge>}{" "}
        {suspect && <Badge tone="bad">Likely wrong key</Badge>}
      </h3>
      <p className="text-muted">{facts.filter(Boolean).join(" · ")}</p>
      <ul className="flex flex-col gap-1">
        {options.map(({ text, picks, correct }, index) => (
          <li
            key={index}
            className="relative isolate flex items-center gap-1.5 overflow-hidden rounded-md bg-canvas px-2 py-1"
          >
            <span
              className={`absolute inset-y-0 start-0 -z-10 ${correct ? "bg-emerald-200" : "bg-violet-200"}`}
              style={{ width: percent(picks, seen) }}
            />
            <bdi className="truncate">{text || `Option ${index + 1}`}</bdi>
            {correct && (
              <Check role="img" aria-label="Right" className="size-4 shrink-0 text-emerald-900" />
            )}{" "}
            <span className="ms-auto shrink-0 tabular-nums">
              {count(picks)} ({percent(picks, seen)})
            </span>
          </li>
        ))}
      </ul>
    </article>
  );
}

export function Questions({
  title,
  questions,
}: {
  title: string;
  questions: Question[];
}): ReactNode {
  const [order, setOrder] = useState<Order>();
  const [wantedPage, setPage] = useState(0);
  const sorted = order
    ? orderBy(questions, [(question) => Number(question[order] ?? 0)], ["desc"])
    : questions;
  const worst = maxBy(questions, ({ stopped }) => stopped);
  const pages = Math.ceil(questions.length / PAGE_SIZE);
  const page = Math.min(wantedPage, pages - 1);
  return (
    <Card
      title={title}
      description={
        questions.some(({ suspect }) => suspect) &&
        "Where strong players agree on an option that is marked wrong, check the key. It is mended under Results."
      }
      actions={
        <SelectField<Order>
          label="Order of questions"
          hideLabel
          none="As written"
          choices={ORDERS}
          field={{ path: "order", value: order, set: setOrder }}
        />
      }
    >
      <div className="grid grid-cols-1 gap-3 @2xl:grid-cols-2 @5xl:grid-cols-3">
        {sorted.slice(page * PAGE_SIZE, (page + 1) * PAGE_SIZE).map((question) => (
          <QuestionFigures
            key={question.id}
            question={question}
            losesMost={question === worst && worst.stopped > 0}
          />
        ))}
      </div>
      <Pager page={page} pages={pages} onPage={setPage} />
    </Card>
  );
}
