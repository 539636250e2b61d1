import { ClipboardPaste, ListChecks, Plus } from "lucide-react";
import { type ReactNode, useState } from "react";
import { newId } from "@/lib/engine/fields";
import { Button } from "@/lib/ui/staff/button";
import { INPUT } from "@/lib/ui/staff/field";
import { append, type Lens } from "@/lib/ui/staff/lens";
import { Pager } from "@/lib/ui/staff/pager";
import { Empty } from "@/lib/ui/staff/surfaces";
import type { Question } from "./config";
import { positionsInPlay } from "./in-play";
import { PasteDialog } from "./paste-editor";
import { blankOption, type Extras, QuestionEditor } from "./question-editor";

const PAGE_SIZE = 20;

interface Props<Item extends Question> extends Extras<Item> {
  questions: Lens<Item[]>;
  /** Gives a new question the fields that this kind adds. */
  adopt(question: Question): Item;
  /** Buttons for this kind's own ways to add questions. */
  moreButtons?(add: (questions: Item[]) => void): ReactNode;
}

export function QuestionList<Item extends Question>({
  questions,
  adopt,
  moreButtons,
  ...extras
}: Props<Item>): ReactNode {
  const [search, setSearch] = useState({ text: "", ids: new Set<string>() });
  const [wantedPage, setPage] = useState(0);
  const [pasting, setPasting] = useState(false);
  const [newest, setNewest] = useState<string>();
  const all = questions.value;
  const found = [...all.keys()].filter((index) => !search.text || search.ids.has(all[index]!.id));
  const pages = Math.ceil(found.length / PAGE_SIZE);
  const page = Math.max(0, Math.min(wantedPage, pages - 1));

  // Matches are fixed when the search is typed, so a question does not vanish while it is edited.
  function find(text: string): void {
    const matches = all.filter((question) =>
      question.text.toLowerCase().includes(text.toLowerCase()),
    );
    setSearch({ text, ids: new Set(matches.map(({ id }) => id)) });
  }

  function add(added: Question[]): void {
    append(questions, ...added.map(adopt));
    find("");
    setPage(Math.floor(all.length / PAGE_SIZE));
    setNewest(added[0]?.id);
    setPasting(false);
  }

  const buttons = (
    <>
      <Button
        look="primary"
        icon={Plus}
        onClick={() =>
          add([{ id: newId(), text: "", options: [blankOption(), blankOption(), blankOption()] }])
        }
      >
        Add question
      </Button>
      <Button icon={ClipboardPaste} onClick={() => setPasting(true)}>
        Paste many
      </Button>
      {moreButtons?.(add)}
    </>
  );

  return (
    <>
      {all.length === 0 ? (
        <Empty icon={ListChecks} title="No questions yet" action={buttons}>
          Write your first question, or paste a whole list at once.
        </Empty>
      ) : (
        <>
          <div className="flex flex-wrap items-center justify-between gap-2">
            <p className="text-muted">
              {positionsInPlay(all, extras.needsKey).length} of {all.length} in play
            </p>
            <input
              type="search"
              aria-label="Search questions"
              placeholder="Search questions"
              className={`${INPUT} max-w-56`}
              value={search.text}
              onChange={({ target }) => find(target.value)}
            />
          </div>
          {found.slice(page * PAGE_SIZE, (page + 1) * PAGE_SIZE).map((index) => (
            <QuestionEditor
              key={all[index]!.id}
              questions={questions}
              index={index}
              autoFocus={all[index]!.id === newest}
              {...extras}
            />
          ))}
          <div className="flex flex-wrap items-center gap-2">
            {buttons}
            <Pager page={page} pages={pages} onPage={setPage} />
          </div>
        </>
      )}
      {pasting && (
        <PasteDialog needsKey={extras.needsKey} onAdd={add} onClose={() => setPasting(false)} />
      )}
    </>
  );
}
