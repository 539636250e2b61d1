import { z } from "zod";
import type { LiveCampaign } from "@/lib/campaigns/live";
import { join } from "@/lib/players/join";
import { admit, passForHandoff } from "@/lib/players/pass";
import { asFailure } from "@/lib/runtime/failure";
import { LANGUAGES, type Language } from "@/lib/texts/catalogue";
import { arrivalScreen, type Visit } from "./build";
import { type Screen, TABS } from "./screen";

const ignoredIfWrong = <Schema extends z.ZodType>(
  schema: Schema,
): z.ZodCatch<z.ZodOptional<Schema>> => schema.optional().catch(undefined);

export const linkParameters = z.object({
  token: ignoredIfWrong(z.string().max(16_000)),
  invite: ignoredIfWrong(z.string().max(200)),
  handoff: ignoredIfWrong(z.string().max(1000)),
  round: ignoredIfWrong(z.string()),
  tab: ignoredIfWrong(z.enum(TABS)),
  lang: ignoredIfWrong(z.enum(LANGUAGES)),
});

const unlessRefused = (error: unknown): undefined => {
  if (!asFailure(error)) throw error;
  return undefined;
};

/** A pass that is no longer good counts as none. */
export async function visitOf(
  campaign: LiveCampaign,
  pass: string | undefined,
  language: Language | undefined,
  now: number,
): Promise<Visit> {
  const visitor = pass ? await admit(pass, now, campaign.slug).catch(unlessRefused) : undefined;
  return {
    campaign,
    language: language ?? campaign.plan.document.language,
    now: now + campaign.clockOffsetMs,
    joined: visitor && { pass: pass!, playerId: visitor.playerId },
  };
}

/** A token or invitation in the link outranks a remembered pass, which may be someone else's. */
export async function arrive(
  campaign: LiveCampaign,
  link: z.output<typeof linkParameters>,
  remembered: string | undefined,
  now: number,
): Promise<Screen> {
  const { players } = campaign.plan.document;
  const proof = (players === "token" && link.token) || (players === "invite" && link.invite);
  const pass = proof
    ? await join(campaign, { token: link.token, invite: link.invite }, "", now).catch(unlessRefused)
    : link.handoff
      ? await passForHandoff(campaign, link.handoff, now).catch(unlessRefused)
      : remembered;
  const visit = await visitOf(campaign, pass, link.lang, now);
  return arrivalScreen(visit, link).catch(
    (error) => unlessRefused(error) ?? arrivalScreen({ ...visit, joined: undefined }, link),
  );
}
