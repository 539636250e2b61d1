import { uniqBy } from "es-toolkit";
import type { Problem } from "@/lib/engine/game";
import { defaultTexts } from "../texts";
import type { CampaignDocument } from "../document/campaign";
import { feedsOf, type MadeCorrection, type Plan, planOf } from "../plan";
import { changeProblems } from "./changes";
import { type PromotionFacts, prizeProblems } from "./prizes";
import { ends, error, flagged, under, unknownSegment, warning } from "./report";
import { roundProblems } from "./rounds";

/** What the launch check needs to know beyond the document. */
export interface Surroundings {
  now: number;
  lobbies: Set<string>;
  segments: Set<string>;
  feeds: Set<string>;
  promotions: Map<string, PromotionFacts>;
  /** Who plays each campaign that a turn may be for. */
  turnTargets: Map<string, string>;
  canMail: boolean;
  /** Whether a webhook listens for `award.accepted`. */
  deliversAwards: boolean;
  published?: Plan;
  playedRounds: Set<string>;
  corrections: MadeCorrection[];
}

function audienceProblems({ document }: Plan, surroundings: Surroundings): Problem[] {
  const { lobby, players, kioskOnly, defaultSegment, externalLimits } = document;
  const isGuest = players === "guest";
  return flagged(
    !surroundings.lobbies.has(lobby) &&
      error("lobby", `There is no lobby "${lobby}". Create it under Lobbies, or choose another.`),
    players === "email" &&
      !surroundings.canMail &&
      error("players", "Email players need a mail server. Set SMTP_URL, or choose other players."),
    kioskOnly &&
      !isGuest &&
      error("kioskOnly", "Only guests play at a kiosk. Choose guests, or switch this off."),
    isGuest &&
      defaultSegment !== undefined &&
      error(
        "defaultSegment",
        "Guests are in no segment, so nobody could play. Remove it, or choose other players.",
      ),
    isGuest &&
      externalLimits &&
      error(
        "externalLimits",
        "Guests cannot be given turns. Switch this off, or choose other players.",
      ),
    unknownSegment("defaultSegment", defaultSegment, surroundings),
    ...document.excludedSegments.map((key, index) =>
      unknownSegment(`excludedSegments.${index}`, key, surroundings),
    ),
  );
}

function scheduleProblems(plan: Plan, { now }: Surroundings): Problem[] {
  return flagged(
    ends(plan),
    plan.closesAt <= now &&
      warning("endsAt", "The campaign has already ended, so nobody can play."),
    !plan.rounds.some(({ disabled }) => !disabled) &&
      error("rounds", "There is nothing to play. Add a round, or switch one on."),
    ...plan.document.timeSlots.flatMap(({ days, startsAt, endsAt }, index) => [
      days.length === 0 &&
        error(
          `timeSlots.${index}.days`,
          "This time slot has no day. Choose one, or remove the slot.",
        ),
      Boolean(startsAt && endsAt && endsAt < startsAt) &&
        error(`timeSlots.${index}.endsAt`, "The last day is before the first. Move one of them."),
    ]),
  );
}

function wordingProblems({ document: { texts, details } }: Plan): Problem[] {
  const keys = Object.entries(texts).flatMap(([language, replaced]) =>
    Object.keys(replaced).map((key) => ({ language, key })),
  );
  return flagged(
    ...keys.map(
      ({ language, key }) =>
        !Object.hasOwn(defaultTexts, key) &&
        error(`texts.${language}.${key}`, "There is no such text. Remove it."),
    ),
    ...(details?.fields ?? []).map(
      ({ label }, index) =>
        !label.trim() &&
        error(
          `details.fields.${index}.label`,
          "This field has no label. Write one, or remove the field.",
        ),
    ),
    ...(details?.consents ?? []).map(
      ({ text }, index) =>
        !text.trim() &&
        error(
          `details.consents.${index}.text`,
          "This consent has no wording. Write it, or remove the box.",
        ),
    ),
  );
}

/** The launch check. Each problem names its field and offers the fix. */
export function launchProblems(document: CampaignDocument, surroundings: Surroundings): Problem[] {
  const plan = planOf(document);
  const problems = [
    ...audienceProblems(plan, surroundings),
    ...scheduleProblems(plan, surroundings),
    ...wordingProblems(plan),
    ...feedsOf(plan)
      .filter((key) => !surroundings.feeds.has(key))
      .map((key) =>
        warning(
          "rounds",
          `There is no feed "${key}", so its questions wait for staff. Create it under Feeds.`,
        ),
      ),
    ...plan.rounds.flatMap((round) =>
      under(`rounds.${round.position}`, roundProblems(plan, round)),
    ),
    ...plan.prizes.flatMap((prize, index) =>
      prizeProblems(plan, prize, `prizes.${index}`, surroundings),
    ),
    ...changeProblems(plan, surroundings),
  ];
  // Several prizes can find the same fault in one game.
  return uniqBy(problems, ({ path, message }) => path + message);
}
