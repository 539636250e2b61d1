import { CalendarPlus, Pencil, X } from "lucide-react";
import { type ReactNode, useState } from "react";
import { newId } from "@/lib/engine/fields";
import { Button, IconButton } from "@/lib/ui/staff/button";
import type { EditorProps } from "@/lib/ui/staff/editor";
import { NumberField } from "@/lib/ui/staff/fields";
import { type Lens, lens } from "@/lib/ui/staff/lens";
import { Badge, Card, Notice } from "@/lib/ui/staff/surfaces";
import { withoutKey } from "../questions/answer-key";
import { QuestionList } from "../questions/list-editor";
import { changeAll, SetForAll } from "../questions/set-all-editor";
import { type Config, type Match, MAX_OPTIONS, POINTS, type Prediction } from "./config";
import { AddMatchday } from "./fixture-editor";
import { chosenMarkets, FIRST_MARKETS, MarketFields } from "./market-editor";
import { marketQuestion } from "./markets";
import { hasStarted, MatchDialog, startIn } from "./match-editor";
import { isSameMatch } from "./same-match";

type Props = EditorProps<Config>;

export function Settings({ game }: Props): ReactNode {
  return (
    <>
      <Notice>
        A pick can be changed until its match starts, or else until the round ends. Set the right
        answers under Results: those from a feed set themselves.
      </Notice>
      <Card title="Points" description="Each question has its own, under Questions.">
        <SetForAll
          label="Points for every question"
          range={POINTS}
          onSet={(points) => changeAll(game.at("questions"), () => ({ points }))}
        />
      </Card>
    </>
  );
}

function AddMatch({
  language,
  timezone,
  onAdd,
}: Props & { onAdd(questions: Prediction[]): void }): ReactNode {
  const [open, setOpen] = useState(false);
  const [wanted, setWanted] = useState(FIRST_MARKETS);
  const markets = chosenMarkets(wanted);
  const questionsOn = (match: Match): Prediction[] =>
    markets.map((market) => ({
      id: newId(),
      ...marketQuestion(market, match, language),
    }));
  return (
    <>
      <Button icon={CalendarPlus} onClick={() => setOpen(true)}>
        Add a match
      </Button>
      {open && (
        <MatchDialog
          title="Add a match"
          timezone={timezone}
          saveLabel={`Add ${markets.length} ${markets.length === 1 ? "question" : "questions"}`}
          unfinished={markets.length === 0}
          onSave={(match) => onAdd(questionsOn(match))}
          onClose={() => setOpen(false)}
        >
          <MarketFields wanted={lens(wanted, setWanted, "markets")} />
        </MatchDialog>
      )}
    </>
  );
}

function MatchOf({ game, timezone, question }: Props & { question: Lens<Prediction> }): ReactNode {
  const [open, setOpen] = useState(false);
  const { id, event } = question.value;
  // A question that has locked stays locked, wherever its match is moved.
  const lockedAt = event && hasStarted(event) ? event.startsAt : undefined;
  const save = (match: Match): void =>
    game
      .at("questions")
      .update((all) =>
        all.map((other) =>
          other.id === id || (!other.event?.feed && isSameMatch(other.event, event))
            ? { ...other, event: match, lockedAt: other.lockedAt ?? lockedAt }
            : other,
        ),
      );
  return (
    <div className="flex min-h-9 min-w-0 flex-1 basis-60 flex-wrap items-center gap-x-2">
      {event && (
        <p className="min-w-0 wrap-anywhere">
          <strong>
            {event.home} v {event.away}
          </strong>
          , {startIn(timezone, event).setLocale("en").toFormat("ccc d LLL yyyy, HH:mm")}
        </p>
      )}
      {!event ? (
        <Button icon={CalendarPlus} onClick={() => setOpen(true)}>
          Tie to a match
        </Button>
      ) : event.feed ? (
        <Badge tone="info">From a feed</Badge>
      ) : (
        <span className="flex">
          <IconButton label="Edit match" icon={Pencil} onClick={() => setOpen(true)} />
          <IconButton
            label="Remove match"
            icon={X}
            onClick={() =>
              question.update((old) => ({
                ...old,
                event: undefined,
                lockedAt: old.lockedAt ?? lockedAt,
              }))
            }
          />
        </span>
      )}
      {open && (
        <MatchDialog
          title="Match"
          match={event}
          timezone={timezone}
          saveLabel="Save match"
          onSave={save}
          onClose={() => setOpen(false)}
        >
          {event && (
            <Notice>
              This changes the match for all of its questions.
              {lockedAt && " It has started, so they stay locked."}
            </Notice>
          )}
        </MatchDialog>
      )}
    </div>
  );
}

function Standing({ cancelled, options, flag, lockedAt }: Prediction): ReactNode {
  const right = options.filter(({ correct }) => correct).map(({ text }) => text);
  if (cancelled) return <Notice tone="neutral">Cancelled: it scores for nobody.</Notice>;
  if (right.length > 0) return <Notice tone="good">Resolved: {right.join(", ")}.</Notice>;
  if (!flag) return lockedAt && <Notice tone="neutral">Locked: it takes no more picks.</Notice>;
  return (
    <Notice tone="warning">
      The match was {flag}. Resolve or cancel the question under Results.
    </Notice>
  );
}

export function Content(props: Props): ReactNode {
  return (
    <QuestionList
      questions={props.game.at("questions")}
      needsKey={false}
      maxOptions={MAX_OPTIONS}
      adopt={(question) => ({ points: POINTS.default, ...withoutKey(question) })}
      moreButtons={(add) => (
        <>
          <AddMatchday {...props} onAdd={add} />
          <AddMatch {...props} onAdd={add} />
        </>
      )}
      questionExtras={(question) => (
        <>
          <div className="flex flex-wrap items-end gap-x-4 gap-y-2">
            <div className="w-24">
              <NumberField
                label="Points"
                min={POINTS.min}
                max={POINTS.max}
                field={question.at("points")}
              />
            </div>
            <MatchOf {...props} question={question} />
          </div>
          <Standing {...question.value} />
        </>
      )}
    />
  );
}
