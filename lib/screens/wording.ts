import { pickBy } from "es-toolkit";
import { DateTime, type DateTimeFormatOptions } from "luxon";
import type { Barrier } from "@/lib/access/rules";
import type { LiveCampaign } from "@/lib/campaigns/live";
import type { Plan } from "@/lib/campaigns/plan";
import { defaultTexts, wordingOf } from "@/lib/campaigns/texts";
import { assetsOf } from "@/lib/design/look";
import { perConfig } from "@/lib/engine/per-config";
import { type Language, type Translate, translator } from "@/lib/texts/catalogue";
import { pageTexts } from "@/lib/texts/pages";
import type { ShownRefusal, Stage } from "./screen";

/** A campaign's words and dates in one language. */
export interface Wording {
  language: Language;
  t: Translate;
  date(moment: number, format?: DateTimeFormatOptions): string;
}

const WITH_TIME: DateTimeFormatOptions = {
  day: "numeric",
  month: "short",
  hour: "2-digit",
  minute: "2-digit",
  timeZoneName: "short",
};

const wordings = perConfig<Plan, Map<Language, Wording>>(() => new Map());

export function wordingFor(plan: Plan, language: Language = plan.document.language): Wording {
  const known = wordings(plan);
  if (!known.has(language)) {
    const options = {
      zone: plan.document.timezone,
      locale: language === "en" ? "en-GB" : language,
    };
    known.set(language, {
      language,
      t: translator(wordingOf(defaultTexts, plan.document, language)),
      date: (moment, format = WITH_TIME) =>
        DateTime.fromMillis(moment, options).toLocaleString(format),
    });
  }
  return known.get(language)!;
}

/** Texts that only the server puts into words stay out of the page. */
const inBrowser = pickBy(
  pageTexts,
  (_, key) => !/^(refusal|error|mail|howTo|lobby|draw)\./.test(key),
) as typeof pageTexts;

/**
 * A customer who signs out of the operator's site must not stay signed in here. And every edit of a
 * draft is a new rehearsal, whose cookies would soon push out the sign-in of the person editing.
 */
export const remembersPlayers = ({ plan, rehearsal }: LiveCampaign): boolean =>
  plan.document.players !== "token" && !rehearsal;

export function stageOf(campaign: LiveCampaign, language: Language): Stage {
  const {
    slug,
    plan: { document },
    rehearsal,
  } = campaign;
  const { name, subtitle, thankYouLink, layout, design } = document;
  const { logo, welcome, win, prize } = assetsOf(design);
  return {
    slug,
    name,
    subtitle,
    language,
    thankYouLink,
    texts: wordingOf(inBrowser, document, language),
    pictures: { logo, welcome, win, prize },
    calendar: layout === "calendar",
    rehearsal: Boolean(rehearsal),
    remembers: remembersPlayers(campaign),
    forGuests: document.players === "guest",
  };
}

export function describeBarrier(
  { pauseMessage }: LiveCampaign,
  { code, until }: Barrier,
  { t, date }: Wording,
): ShownRefusal {
  const values = { until: until ? date(until) : "" };
  const isWait = code === "locked-out" || code === "cooling-down";
  return {
    code,
    message: (code === "paused" && pauseMessage) || t(`refusal.${code}`, values),
    when: until ? t(isWait ? "refusal.until" : "refusal.opensAt", values) : undefined,
  };
}
