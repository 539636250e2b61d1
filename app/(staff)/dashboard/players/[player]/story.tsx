import Link from "next/link";
import type { ReactNode } from "react";
import type {
  Timeline,
  TimelineAttempt,
  TimelineAward,
  TimelineCampaign,
} from "@/lib/players/timeline";
import type { RefusalCode } from "@/lib/runtime/failure";
import { Badge, Card, Notice } from "@/lib/ui/staff/surfaces";
import { ActionButton } from "../../../form";
import { dateTime, resultInWords } from "../../format";
import { LINK } from "../../page-frame";
import { DeliveryBadge, SendAgain } from "../../webhooks/deliveries";
import { useWorkspace } from "../../workspace";
import { disqualify, giveTurn, markHandedOver } from "../actions";

const REASONS: Record<RefusalCode, string> = {
  "campaign-not-started": "the campaign has not started",
  "campaign-ended": "the campaign has ended",
  paused: "the campaign is paused",
  "not-eligible": "they are excluded, disqualified, or in none of the campaign's segments",
  "round-not-started": "the round has not started",
  "round-expired": "the round is over",
  "round-disabled": "the round is switched off",
  "outside-time-slot": "no time slot is open",
  "locked-out": "they failed too often, and are locked out",
  "already-played": "they have passed the round or used up their attempts",
  "cooling-down": "they must wait after a failed try",
  "no-turns": "they have no turn",
  "not-enough-points": "they cannot pay the round's cost",
};

const AWARD_STATES: Record<TimelineAward["status"], string> = {
  open: "Not accepted yet",
  accepted: "Accepted",
  replaced: "Replaced by a better prize",
  expired: "Not accepted in time",
  revoked: "Taken back",
};

function AwardLine({ award, timezone }: { award: TimelineAward; timezone: string }): ReactNode {
  const { mayEdit } = useWorkspace();
  const { id, title, status, acceptedAt, handedOverAt, isItem, deliveries } = award;
  const canHandOver =
    mayEdit && isItem && !handedOverAt && (status === "open" || status === "accepted");
  return (
    <li className="flex flex-wrap items-center gap-2 rounded-lg bg-amber-50 p-3">
      <strong>{title}</strong>
      <Badge tone={status === "accepted" ? "good" : "neutral"}>
        {AWARD_STATES[status]} {dateTime(acceptedAt, timezone)}
      </Badge>
      {handedOverAt && <Badge tone="good">Handed over {dateTime(handedOverAt, timezone)}</Badge>}
      {canHandOver && (
        <ActionButton className="ms-auto" action={markHandedOver} input={id}>
          Mark as handed over
        </ActionButton>
      )}
      {deliveries.map((delivery) => (
        <span key={delivery.id} className="flex w-full flex-wrap items-center gap-2">
          Webhook: <DeliveryBadge status={delivery.status} /> {delivery.lastOutcome}{" "}
          {mayEdit && <SendAgain id={delivery.id} />}
        </span>
      ))}
    </li>
  );
}

function AttemptLine({
  attempt,
  timezone,
}: {
  attempt: TimelineAttempt;
  timezone: string;
}): ReactNode {
  const { round, status, result, createdAt, answers, verdicts } = attempt;
  return (
    <li className="relative border-s-2 border-line ps-4 pb-4 before:absolute before:-start-1.5 before:top-1.5 before:size-2.5 before:rounded-full before:bg-brand last:pb-0">
      <p>
        <strong>{round}</strong> <span className="text-muted">{dateTime(createdAt, timezone)}</span>
      </p>
      <p>{status === "playing" ? "Still playing" : result && resultInWords(result)}</p>
      {verdicts.map((verdict, index) => (
        <p key={index} className="text-muted">
          {verdict}
        </p>
      ))}
      {answers.length > 0 && (
        <details>
          <summary className="py-1 font-semibold text-brand">Answers</summary>
          <ol className="list-decimal ps-5">
            {answers.map(({ question, answer, correct }, index) => (
              <li key={index} className="py-0.5">
                {question} <strong>{answer ?? "No answer"}</strong>{" "}
                {correct !== undefined && (
                  <Badge tone={correct ? "good" : "bad"}>{correct ? "Right" : "Wrong"}</Badge>
                )}
              </li>
            ))}
          </ol>
        </details>
      )}
    </li>
  );
}

export function CampaignStory({
  player,
  story,
}: {
  player: Timeline;
  story: TimelineCampaign;
}): ReactNode {
  const { mayEdit } = useWorkspace();
  const { slug, name, timezone, disqualified, turns, details, rounds, attempts, awards } = story;
  const contact = [
    details?.name,
    details?.email,
    details?.phone,
    turns > 0 && `Unspent turns: ${turns}`,
  ]
    .filter(Boolean)
    .join(" · ");
  return (
    <Card
      title={
        <Link href={`/dashboard/campaigns/${slug}/activity`} className={LINK}>
          {name}
        </Link>
      }
      description={contact}
      actions={
        mayEdit && (
          <>
            <ActionButton action={giveTurn} input={{ slug, player: player.customerId }}>
              Give a turn
            </ActionButton>
            {attempts.length > 0 && (
              <ActionButton
                action={disqualify}
                input={{ slug, playerId: player.id, disqualified: !disqualified }}
              >
                {disqualified ? "Reinstate" : "Disqualify"}
              </ActionButton>
            )}
          </>
        )
      }
    >
      {rounds.slice(0, 5).map(({ name: round, barrier }, index) => (
        <Notice key={index} tone={barrier ? "warning" : "good"}>
          {barrier
            ? `They cannot play ${round} now: ${REASONS[barrier.code]}${barrier.until ? ` until ${dateTime(barrier.until, timezone)}` : ""}.`
            : `They can play ${round} now.`}
        </Notice>
      ))}
      {awards.length > 0 && (
        <ul className="flex flex-col gap-2">
          {awards.map((award) => (
            <AwardLine key={award.id} award={award} timezone={timezone} />
          ))}
        </ul>
      )}
      {attempts.length > 0 && (
        <ol className="ms-1">
          {attempts.map((attempt) => (
            <AttemptLine key={attempt.id} attempt={attempt} timezone={timezone} />
          ))}
        </ol>
      )}
    </Card>
  );
}
