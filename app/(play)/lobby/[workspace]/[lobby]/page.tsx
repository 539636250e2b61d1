import { notFound } from "next/navigation";
import type { ReactNode } from "react";
import { openLobby } from "@/lib/campaigns/lobby";
import { assetsOf, styleOf } from "@/lib/design/look";
import { UTM_TAGS } from "@/lib/insights/source";
import { linkParameters } from "@/lib/screens/arrive";
import { wordingFor } from "@/lib/screens/wording";
import { campaignTexts } from "@/lib/texts/campaign";
import { buttonClass } from "@/lib/ui/play/button";
import { Backdrop } from "../../../backdrop";
import { CleanAddress } from "../../../screens/clean-address";
import { Embedded } from "./embedded";
import { PlayLink } from "./play-link";

interface Props {
  params: Promise<{ workspace: string; lobby: string }>;
  searchParams: Promise<object>;
}

export default async function LobbyPage({ params, searchParams }: Props): Promise<ReactNode> {
  const query = await searchParams;
  const { token, lang } = linkParameters.parse(query);
  const carried = String(
    new URLSearchParams(
      Object.entries(query).filter(([name]) => ["lang", ...UTM_TAGS].includes(name)),
    ),
  );
  const { workspace, lobby: key } = await params;
  const { lobby, campaigns } = (await openLobby(workspace, key, Date.now())) ?? notFound();
  const first = campaigns[0]?.plan.document;
  const language = lang ?? first?.language ?? "en";
  return (
    // A campaign's own CSS is for its own pages.
    <Backdrop design={first && { ...first.design, css: undefined }} language={language}>
      <title>{lobby.name}</title>
      <CleanAddress />
      <Embedded />
      <main className="mx-auto max-w-6xl px-3 py-8">
        <h1 className="mb-6 text-center text-4xl font-extrabold">{lobby.name}</h1>
        {campaigns.length === 0 && (
          <p className="text-center text-lg">{campaignTexts["lobby.empty"][language]}</p>
        )}
        <ul className="flex flex-wrap justify-center gap-4">
          {campaigns.map(({ slug, plan }) => {
            const { name, subtitle, design } = plan.document;
            const { background, ...theme } = styleOf(design);
            return (
              <li
                key={slug}
                style={theme}
                className="relative flex w-full flex-col overflow-hidden rounded-3xl bg-surface text-ink shadow-card sm:w-67"
              >
                <img
                  src={assetsOf(design).welcome}
                  alt=""
                  style={{ background }}
                  className="h-36 w-full object-contain p-2"
                />
                <div className="flex flex-1 flex-col gap-1 p-4">
                  <h2 id={slug} dir="auto" className="text-xl font-extrabold">
                    {name}
                  </h2>
                  <p dir="auto" className="mb-3 flex-1 text-muted">
                    {subtitle}
                  </p>
                  <PlayLink
                    href={`/play/${slug}${carried && `?${carried}`}`}
                    token={token}
                    aria-describedby={slug}
                    className={buttonClass("primary")}
                  >
                    {wordingFor(plan, language).t("lobby.play")}
                  </PlayLink>
                </div>
              </li>
            );
          })}
        </ul>
      </main>
    </Backdrop>
  );
}
