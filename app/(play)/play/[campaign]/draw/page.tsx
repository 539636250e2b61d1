import { notFound } from "next/navigation";
import type { ReactNode } from "react";
import { findLiveCampaign } from "@/lib/campaigns/live";
import { type PublicDraw, publicDraws } from "@/lib/results/public-draws";
import { prizeTitles } from "@/lib/screens/prizes";
import { wordingFor } from "@/lib/screens/wording";
import type { Translate } from "@/lib/texts/catalogue";
import { buttonClass } from "@/lib/ui/play/button";
import { Card } from "@/lib/ui/play/card";
import { Backdrop } from "../../../backdrop";

export const dynamic = "force-dynamic";

function Code({ label, children }: { label: string; children: string }): ReactNode {
  return (
    <p>
      <span className="text-sm font-bold text-muted">{label}</span>
      <code dir="ltr" className="block rounded-xl bg-soft p-3 text-sm wrap-anywhere select-all">
        {children}
      </code>
    </p>
  );
}

function Outcome({
  slug,
  draw: { prize, round, drawn },
  t,
}: {
  slug: string;
  draw: PublicDraw;
  t: Translate;
}): ReactNode {
  if (!drawn) return <p className="font-bold">{t("draw.waiting")}</p>;
  const command = `while read e; do echo "$(printf %s "${drawn.seed}:$e" | shasum -a 256) $e"; done < entries.txt | sort | awk '{print $3}'`;
  return (
    <>
      <Code label={t("draw.seed")}>{drawn.seed}</Code>
      <ol className="grid gap-1">
        {drawn.first.map(({ position, pseudonym, won }) => (
          <li key={position} className="flex items-center gap-3 rounded-xl bg-soft px-3 py-2">
            <strong>{position}</strong>
            <code className="flex-1">{pseudonym}</code>
            {won && (
              <span className="rounded-full bg-gold px-2.5 text-sm font-bold text-black">
                {t("draw.winner")}
              </span>
            )}
          </li>
        ))}
      </ol>
      <a
        href={`/play/${slug}/draw/entries.txt?${new URLSearchParams({ prize, round })}`}
        download="entries.txt"
        className={buttonClass("secondary")}
      >
        {t("draw.entries", { count: drawn.entries })}
      </a>
      <Code label={t("draw.check")}>{command}</Code>
    </>
  );
}

export default async function DrawPage({
  params,
}: {
  params: Promise<{ campaign: string }>;
}): Promise<ReactNode> {
  const campaign = (await findLiveCampaign((await params).campaign)) ?? notFound();

  const { document, prizes, roundsById } = campaign.plan;
  const { t, language } = wordingFor(campaign.plan);
  const now = Date.now() + campaign.clockOffsetMs;
  const [draws, titles] = await Promise.all([
    publicDraws(campaign, now),
    prizeTitles(campaign, prizes),
  ]);
  if (!prizes.some(({ when }) => when.draw)) notFound();
  return (
    <Backdrop design={document.design} language={language}>
      <title>{`${t("draw.title")} · ${document.name}`}</title>
      <main className="mx-auto grid max-w-2xl grid-cols-1 gap-3 p-2 sm:py-10">
        <Card className="grid gap-2">
          <h1 className="text-3xl font-extrabold">{t("draw.title")}</h1>
          <a href={`/play/${campaign.slug}`} className="font-bold text-brand underline">
            {document.name}
          </a>
          <p>{t("draw.how")}</p>
        </Card>
        {draws.map((draw) => {
          const round = roundsById.get(draw.round);
          return (
            <Card key={`${draw.prize} ${draw.round}`} className="grid grid-cols-1 gap-3">
              <h2 className="text-xl font-extrabold">
                {[
                  titles.get(draw.prize),
                  round &&
                    ((round.opensAt <= now && round.name) ||
                      t("round.name", { number: round.position + 1 })),
                ]
                  .filter(Boolean)
                  .join(" · ")}
              </h2>
              <Code label={t("draw.hash")}>{draw.commitment}</Code>
              <Outcome slug={campaign.slug} draw={draw} t={t} />
            </Card>
          );
        })}
      </main>
    </Backdrop>
  );
}
