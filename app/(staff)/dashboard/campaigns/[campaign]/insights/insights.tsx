"use client";

import { ChartColumn } from "lucide-react";
import { DateTime } from "luxon";
import { type ReactNode, useState } from "react";
import type { Scope } from "@/lib/activity/filter";
import type { Insights } from "@/lib/insights/shape";
import { lens } from "@/lib/ui/staff/lens";
import { Empty, Notice } from "@/lib/ui/staff/surfaces";
import { Loaded } from "../../../../form";
import { useRead } from "../../../../use-action";
import { count } from "../../../format";
import { nameIn, useCampaign } from "../context";
import { ExportButton } from "../export-button";
import { ScopeFields } from "../scope-fields";
import { readInsights } from "./actions";
import { Chart } from "./chart";
import { Breakdown, Funnel } from "./funnel";
import { Questions } from "./questions";

const shortDay = (day: string): string => DateTime.fromISO(day, { locale: "en" }).toFormat("d MMM");

function Charts({ plays, days, hours, scores, stock }: Insights): ReactNode {
  const { timezone } = useCampaign().status.outline;
  return (
    <>
      <Chart
        title="Plays by day"
        description={`${count(plays)} in all.`}
        axes={["Day", "Plays"]}
        bars={days.map(({ day, plays }) => ({ label: shortDay(day), value: plays }))}
      />
      <Chart
        title="Plays by hour"
        description={`In ${timezone}.`}
        axes={["Hour", "Plays"]}
        bars={hours.map((value, hour) => ({ label: `${String(hour).padStart(2, "0")}:00`, value }))}
      />
      {scores.length > 0 && (
        <Chart
          title="Scores"
          description="Of each finished play."
          axes={["Score", "Plays"]}
          bars={scores.map(({ from, to, plays }) => ({
            label: from === to ? count(from) : `${count(from)}–${count(to)}`,
            value: plays,
          }))}
        />
      )}
      {stock.map(({ name, days }, index) => {
        const isLimited = days[0]!.left !== undefined;
        return (
          <Chart
            key={index}
            title={`${isLimited ? "Stock of" : "Awards of"} ${name}`}
            description={
              isLimited
                ? "Today's stock, plus what this campaign has given since each day."
                : "It has no limit."
            }
            axes={["Day", isLimited ? "Left" : "Given"]}
            bars={days.map(({ day, left, given }) => ({
              label: shortDay(day),
              value: left ?? given,
            }))}
          />
        );
      })}
    </>
  );
}

function Figures(insights: Insights): ReactNode {
  const { rounds } = useCampaign().status.outline;
  const { complete, plays, funnel, questions, questionsOf = "", sources, segments } = insights;
  if (complete && plays === 0 && !funnel.opened && !funnel.won)
    return (
      <Empty icon={ChartColumn} title="Nothing to show">
        Figures appear once someone opens the campaign, within the dates and filters above.
      </Empty>
    );
  return (
    <>
      {!complete && (
        <Notice>
          Some plays are still being counted. The figures will catch up by themselves.
        </Notice>
      )}
      <Funnel funnel={funnel} />
      <div className="grid grid-cols-1 gap-4 xl:grid-cols-2">
        {plays > 0 && <Charts {...insights} />}
        <Breakdown
          title="Sources"
          description="By the utm_ tags of the link."
          heading="Source"
          unnamed="No tag"
          rows={sources}
        />
        {segments.some(({ name }) => name) && (
          <Breakdown title="Segments" heading="Segment" unnamed="None" rows={segments} />
        )}
      </div>
      {questions.length > 0 && (
        <Questions
          title={rounds.length > 1 ? `Questions of ${nameIn(rounds, questionsOf)}` : "Questions"}
          questions={questions}
        />
      )}
    </>
  );
}

export function InsightsTab(): ReactNode {
  const { slug, status } = useCampaign();
  const [scope, setScope] = useState<Scope>({});
  const isPublished = status.publishedVersion !== null;
  const query = useRead(
    "insights",
    readInsights,
    { slug, ...scope },
    { enabled: isPublished, refetchInterval: 15_000 },
  );
  if (!isPublished)
    return (
      <Empty icon={ChartColumn} title="No figures yet">
        Publish the campaign, and its charts appear here.
      </Empty>
    );
  return (
    <div className="mx-auto flex max-w-7xl flex-col gap-4">
      <ScopeFields scope={lens(scope, setScope, "scope")}>
        <ExportButton list="participants" filter={scope} />
      </ScopeFields>
      <Loaded query={query}>{(insights) => <Figures {...insights} />}</Loaded>
    </div>
  );
}
