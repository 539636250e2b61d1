import { ClipboardPaste, FileUp, ListChecks, Plus } from "lucide-react";
import { type ReactNode, useState } from "react";
import { newId } from "@/lib/engine/fields";
import { Button } from "@/lib/ui/staff/button";
import { INPUT } from "@/lib/ui/staff/field";
import { append, type Lens } from "@/lib/ui/staff/lens";
import { Pager } from "@/lib/ui/staff/pager";
import { Empty } from "@/lib/ui/staff/surfaces";
import type { Question } from "./config";
import { ImportQuestions } from "./import-editor";
import { positionsInPlay } from "./in-play";
import { PasteDialog } from "./paste-editor";
import { blankOption, type Extras, QuestionEditor } from "./question-editor";
import type { ReadQuestion } from "./read/draft";

const PAGE_SIZE = 20;

interface Props<Item extends Question> extends Extras<Item> {
  questions: Lens<Item[]>;
  /** Gives a new question the fields that this kind adds. `seconds` is the time that its file gave it. */
  adopt(question: Question, seconds?: number): Item;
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
  const [dialog, setDialog] = useState<"paste" | "import">();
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

  function add(added: Item[]): void {
    append(questions, ...added);
    find("");
    setPage(Math.floor(all.length / PAGE_SIZE));
    setNewest(added[0]?.id);
    setDialog(undefined);
  }

  const adoptRead = ({ seconds, options, ...question }: ReadQuestion): Item =>
    adopt(
      { id: newId(), ...question, options: options.map((option) => ({ id: newId(), ...option })) },
      seconds,
    );

  const addMany = {
    needsKey: extras.needsKey,
    present: all,
    onAdd: (read: ReadQuestion[]) => add(read.map(adoptRead)),
    onClose: () => setDialog(undefined),
  };

  const buttons = (
    <>
      <Button
        look="primary"
        icon={Plus}
        onClick={() =>
          add([adopt({ id: newId(), text: "", options: Array.from({ length: 3 }, blankOption) })])
        }
      >
        Add question
      </Button>
      <Button icon={ClipboardPaste} onClick={() => setDialog("paste")}>
        Paste many
      </Button>
      <Button icon={FileUp} onClick={() => setDialog("import")}>
        Import
      </Button>
      {moreButtons?.(add)}
    </>
  );

  return (
    <>
      {all.length === 0 ? (
        <Empty icon={ListChecks} title="No questions yet" action={buttons}>
          Write your first question, paste a list, or import a spreadsheet.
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
      {dialog === "paste" && <PasteDialog {...addMany} />}
      {dialog === "import" && <ImportQuestions {...addMany} />}
    </>
  );
}
