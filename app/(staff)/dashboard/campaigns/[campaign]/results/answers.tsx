import { type ReactNode, useState } from "react";
import type { AnswerSheet } from "@/lib/results/overview";
import { Button } from "@/lib/ui/staff/button";
import { SelectField, TextField } from "@/lib/ui/staff/fields";
import { Pager } from "@/lib/ui/staff/pager";
import { Badge, Card, Notice } from "@/lib/ui/staff/surfaces";
import { Loaded } from "../../../../form";
import { useRead } from "../../../../use-action";
import { useCampaign } from "../context";
import { readAnswers } from "./actions";
import { CorrectionDialog } from "./correction";

const PAGE_SIZE = 25;

type Question = AnswerSheet["questions"][number];

function QuestionLine({ question, round }: { question: Question; round: string }): ReactNode {
  const [open, setOpen] = useState(false);
  const { text, about, flag, cancelled, options, setBy } = question;
  const right = options.filter(({ correct }) => correct).map((option) => option.text);
  return (
    <li className="flex items-center gap-3 border-t border-line py-2.5">
      <div className="min-w-0 flex-1 break-words">
        <p>
          {about && <strong>{about}: </strong>}
          {text}
        </p>
        <p className="flex flex-wrap items-center gap-1.5 text-muted">
          {cancelled ? (
            <Badge>Cancelled</Badge>
          ) : right.length > 0 ? (
            <strong className="text-emerald-800">{right.join(", ")}</strong>
          ) : (
            <Badge tone="info">Waiting</Badge>
          )}
          {flag && <Badge tone="warning">Match {flag}</Badge>}
          {setBy && (setBy === "feed" ? "from the feed" : "set by staff")}
        </p>
      </div>
      <Button onClick={() => setOpen(true)}>
        {cancelled || right.length > 0 ? "Correct" : "Resolve"}
      </Button>
      {open && (
        <CorrectionDialog round={round} question={question} onClose={() => setOpen(false)} />
      )}
    </li>
  );
}

/** With no `round`, it offers a choice of its own. */
export function Answers({ round: given }: { round: string }): ReactNode {
  const {
    slug,
    status: {
      outline: { rounds },
    },
  } = useCampaign();
  const [round = rounds[0]!.id, setRound] = useState(given || undefined);
  const [search = "", setSearch] = useState<string>();
  const [wantedPage, setPage] = useState(0);
  const sheet = useRead("answers", readAnswers, { slug, round }, { refetchInterval: 15_000 });
  return (
    <Card
      title="Answers"
      description="Resolve a prediction, or mend a wrong key. You see what it changes first."
    >
      {!given && rounds.length > 1 && (
        <SelectField
          label="Questions of"
          choices={rounds.map(({ id, name }) => ({ value: id, label: name }))}
          field={{ path: "round", value: round, set: setRound }}
        />
      )}
      <Loaded query={sheet}>
        {({ questions, feedTroubles }) => {
          const found = questions.filter(({ text, about = "" }) =>
            `${about} ${text}`.toLowerCase().includes(search.toLowerCase()),
          );
          const pages = Math.ceil(found.length / PAGE_SIZE);
          const page = Math.max(0, Math.min(wantedPage, pages - 1));
          return (
            <>
              {feedTroubles.map((trouble) => (
                <Notice key={trouble} tone="bad">
                  {trouble} Its questions wait until it works again, or until you resolve them.
                </Notice>
              ))}
              {questions.length === 0 && (
                <p className="text-muted">This round’s game has no answers to set.</p>
              )}
              {(search || questions.length > PAGE_SIZE) && (
                <TextField
                  label="Search questions"
                  type="search"
                  field={{ path: "search", value: search, set: setSearch }}
                />
              )}
              <ul inert={sheet.isPlaceholderData}>
                {found.slice(page * PAGE_SIZE, (page + 1) * PAGE_SIZE).map((question) => (
                  <QuestionLine key={question.id} question={question} round={round} />
                ))}
              </ul>
              <Pager page={page} pages={pages} onPage={setPage} />
            </>
          );
        }}
      </Loaded>
    </Card>
  );
}
