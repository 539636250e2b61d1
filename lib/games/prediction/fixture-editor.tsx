import { useQuery } from "@tanstack/react-query";
import { Rss } from "lucide-react";
import { DateTime } from "luxon";
import { type ReactNode, useState } from "react";
import { newId } from "@/lib/engine/fields";
import type { Fixture } from "@/lib/engine/fixture";
import { Button, buttonClass } from "@/lib/ui/staff/button";
import { Dialog } from "@/lib/ui/staff/dialog";
import type { EditorProps } from "@/lib/ui/staff/editor";
import { ChecksField, SelectField } from "@/lib/ui/staff/fields";
import { lens } from "@/lib/ui/staff/lens";
import { Columns, Empty, Notice } from "@/lib/ui/staff/surfaces";
import type { Config, Prediction } from "./config";
import { chosenMarkets, FIRST_MARKETS, MarketFields } from "./market-editor";
import { marketQuestion } from "./markets";
import { hasStarted } from "./match-editor";

type Props = EditorProps<Config> & { onAdd(questions: Prediction[]): void };

const matchdayOf = ({ matchday }: Fixture): string => matchday ?? "Other matches";

function FixturePicker({ game, language, timezone, readFeeds, onAdd }: Props): ReactNode {
  const { data: feeds, isError } = useQuery({
    queryKey: ["fixtures"],
    queryFn: readFeeds,
    gcTime: 0,
  });
  const [choice, setChoice] = useState<{ feed?: string; matchday?: string; fixtures?: string[] }>(
    {},
  );
  const [markets, setMarkets] = useState(FIRST_MARKETS);
  if (isError) return <Notice tone="bad">The feeds could not be read. Try again.</Notice>;
  if (!feeds) return <p role="status">Loading…</p>;
  const feed = feeds.find(({ key }) => key === choice.feed) ?? feeds[0];
  if (!feed) {
    return (
      <Empty
        icon={Rss}
        title="No feed yet"
        action={
          <a href="/dashboard/feeds" className={buttonClass("primary")}>
            Go to Feeds
          </a>
        }
      >
        Connect football-data.org or an openfootball file first.
      </Empty>
    );
  }

  const upcoming = feed.fixtures.filter(
    (fixture) => fixture.status === "scheduled" && !hasStarted(fixture),
  );
  const matchdays = [...new Set(upcoming.map(matchdayOf))];
  const matchday = choice.matchday ?? matchdays[0];
  const offered = upcoming.filter((fixture) => matchdayOf(fixture) === matchday);
  const ticked = choice.fixtures ?? offered.map(({ id }) => id);
  const asked = new Set(game.value.questions.map(({ event }) => JSON.stringify(event?.feed)));
  const questions = offered
    .filter(({ id }) => ticked.includes(id))
    .flatMap(({ id, home, away, startsAt, league, matchday: name }) =>
      chosenMarkets(markets).map((market) =>
        marketQuestion(
          market,
          {
            name,
            league,
            home,
            away,
            startsAt,
            feed: { source: feed.key, fixture: id, ...market },
          },
          language,
        ),
      ),
    )
    .filter(({ event }) => !asked.has(JSON.stringify(event?.feed)));
  const labelOf = ({ home, away, startsAt }: Fixture): string =>
    `${home} v ${away}, ${DateTime.fromISO(startsAt, { zone: timezone, locale: "en" }).toFormat("ccc d LLL, HH:mm")}`;

  return (
    <>
      <Columns>
        <SelectField
          label="Feed"
          choices={feeds.map(({ key, name }) => ({ value: key, label: name }))}
          field={{ path: "feed", value: feed.key, set: (key) => setChoice({ feed: key }) }}
        />
        <SelectField
          label="Matchday"
          choices={matchdays.map((day) => ({ value: day, label: day }))}
          field={{
            path: "matchday",
            value: matchday,
            set: (day) => setChoice({ feed: feed.key, matchday: day }),
          }}
        />
      </Columns>
      {offered.length === 0 && (
        <Notice tone="warning">This feed has no match still to be played.</Notice>
      )}
      <ChecksField
        label="Matches"
        choices={offered.map((fixture) => ({ value: fixture.id, label: labelOf(fixture) }))}
        field={{
          path: "fixtures",
          value: ticked,
          set: (fixtures) => setChoice({ ...choice, fixtures }),
        }}
      />
      {ticked.length > 0 && markets.markets.length > 0 && questions.length === 0 && (
        <Notice>The round already has these questions.</Notice>
      )}
      <MarketFields wanted={lens(markets, setMarkets, "markets")} />
      <Button
        look="primary"
        className="self-end"
        disabled={questions.length === 0}
        onClick={() => onAdd(questions.map((question) => ({ id: newId(), ...question })))}
      >
        Add {questions.length} {questions.length === 1 ? "question" : "questions"}
      </Button>
    </>
  );
}

export function AddMatchday(props: Props): ReactNode {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button icon={Rss} onClick={() => setOpen(true)}>
        Add a matchday
      </Button>
      {open && (
        <Dialog title="Add matches from a feed" onClose={() => setOpen(false)}>
          <FixturePicker
            {...props}
            onAdd={(questions) => {
              props.onAdd(questions);
              setOpen(false);
            }}
          />
        </Dialog>
      )}
    </>
  );
}
