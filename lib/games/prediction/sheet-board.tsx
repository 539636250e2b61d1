import clsx from "clsx";
import { type ReactNode, useId } from "react";
import type { Language, Translate } from "@/lib/texts/catalogue";
import { Icon, type IconName } from "@/lib/ui/play/icon";
import type { Move } from "./config";
import { LockedOptions, OpenOptions } from "./options-board";
import { isSameMatch } from "./same-match";
import type { ShownPrediction } from "./shown";
import type { Text } from "./texts";
import { useLocalTime } from "./use-local-time";

export interface Line extends ShownPrediction {
  /** What became of the latest tap, unless it was saved. */
  delivery?: "saving" | "notSaved";
}

interface Wording {
  t: Translate<Text>;
  language: Language;
}

function MatchHeading({ line: { event, flag }, t, language }: Wording & { line: Line }): ReactNode {
  const localTime = useLocalTime(language);
  if (!event) return null;
  const about = [event.league, event.name].filter(Boolean).join(" · ");
  return (
    <header className="grid grid-cols-1 gap-1 bg-soft px-1.5 py-3 text-center">
      {about && <bdi className="text-sm font-semibold text-muted wrap-anywhere">{about}</bdi>}
      <h2 className="flex items-center justify-center gap-2 text-lg leading-tight font-extrabold wrap-break-word @md:text-2xl">
        <bdi className="max-w-3/5 flex-1">{event.home}</bdi>{" "}
        <span className="rounded-full bg-brand px-2 py-1 text-xs text-on-brand empty:hidden">
          {t("prediction.versus")}
        </span>{" "}
        <bdi className="max-w-3/5 flex-1">{event.away}</bdi>
      </h2>
      <p className="flex flex-wrap items-center justify-center gap-1.5 text-sm text-muted">
        <Icon name="calendar" className="size-4" />
        <time dateTime={event.startsAt} suppressHydrationWarning>
          {localTime(event.startsAt)}
        </time>
        {flag && (
          <strong className="rounded-full bg-ink px-2 text-surface">
            {t(`prediction.${flag}`)}
          </strong>
        )}
      </p>
    </header>
  );
}

function noteOn({ status, delivery, pick, earned }: Line): [IconName, Text] {
  if (delivery === "notSaved") return ["cross", "prediction.notSaved"];
  if (delivery === "saving") return ["clock", "prediction.saving"];
  if (status === "cancelled") return ["cross", "prediction.void"];
  if (status === "locked") return ["lock", "prediction.locked"];
  if (status === "open")
    return pick ? ["check", "prediction.saved"] : ["clock", "prediction.locksAt"];
  if (!pick) return ["lock", "prediction.noPick"];
  return earned ? ["star", "prediction.right"] : ["cross", "prediction.wrong"];
}

function Note({ line, t, language }: Wording & { line: Line }): ReactNode {
  const localTime = useLocalTime(language);
  const [icon, key] = noteOn(line);
  const time = line.locksAt === undefined ? "" : localTime(line.locksAt);
  const text = key === "prediction.locksAt" && !time ? "" : t(key, { time, points: line.points });
  const stressed = key === "prediction.right" || key === "prediction.notSaved";
  return (
    <p
      role="status"
      className={clsx(
        "flex min-h-5 items-center gap-1.5 text-sm",
        stressed ? "font-extrabold" : "text-muted",
      )}
    >
      {text && <Icon name={icon} className="size-4" />}
      <span suppressHydrationWarning>{text}</span>
    </p>
  );
}

interface Props extends Wording {
  /** Without it, nothing can be picked. */
  onPick?(move: Move): void;
}

function Question({ line, onPick, t, language }: Props & { line: Line }): ReactNode {
  const id = useId();
  const Heading = line.event ? "h3" : "h2";
  return (
    <div role="group" aria-labelledby={id} className="pb-question grid gap-2.5 p-3">
      <div className="flex items-start justify-between gap-3">
        <Heading id={id} dir="auto" className="text-lg leading-snug font-bold wrap-anywhere">
          {line.text}
        </Heading>
        <span className="mt-0.5 shrink-0 rounded-full bg-soft px-2.5 py-0.5 text-sm font-bold empty:hidden">
          {t("prediction.points", { points: line.points })}
        </span>
      </div>
      {line.image && (
        <img src={line.image} alt="" className="h-40 w-full rounded-xl object-contain" />
      )}
      {onPick && line.status === "open" ? (
        <OpenOptions question={line} onPick={onPick} t={t} />
      ) : (
        <LockedOptions question={line} t={t} />
      )}
      <Note line={line} t={t} language={language} />
      {line.explanation && (
        <p dir="auto" className="text-muted wrap-anywhere">
          {line.explanation}
        </p>
      )}
    </div>
  );
}

/** Neighbours that are about one match share its heading. */
function byMatch(lines: Line[]): Line[][] {
  const groups: Line[][] = [];
  for (const line of lines) {
    const group = groups.at(-1);
    if (group && isSameMatch(group[0]!.event, line.event)) group.push(line);
    else groups.push([line]);
  }
  return groups;
}

export function Sheet({ lines, ...props }: Props & { lines: Line[] }): ReactNode {
  return (
    <div className="@container grid gap-4 text-start">
      {byMatch(lines).map((group) => (
        <section
          key={group[0]!.id}
          className="pb-match divide-y divide-line overflow-hidden rounded-2xl border border-line"
        >
          <MatchHeading line={group[0]!} t={props.t} language={props.language} />
          {group.map((line) => (
            <Question key={line.id} line={line} {...props} />
          ))}
        </section>
      ))}
    </div>
  );
}
