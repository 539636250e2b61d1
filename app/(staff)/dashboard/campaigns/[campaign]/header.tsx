import Link from "next/link";
import { useSelectedLayoutSegments } from "next/navigation";
import { type ReactNode, use } from "react";
import { StateBadge } from "../../state-badge";
import { EditingContext, useCampaign } from "./context";
import { PublishButton, SaveState, SaveTrouble } from "./publishing";

export function Header(): ReactNode {
  const { status, kinds, hrefOf } = useCampaign();
  const editing = use(EditingContext);
  const current = useSelectedLayoutSegments().at(-1);
  const content =
    kinds.find(({ kind }) => kind === editing?.round?.value.game.kind)?.contentTab ?? "Questions";
  const tabs = {
    ...(editing && {
      settings: "Settings",
      rounds: "Rounds",
      game: "Game",
      content,
      prizes: "Prizes",
      "time-slots": "Time slots",
      design: "Design",
      texts: "Texts",
      share: "Share",
    }),
    results: "Results",
    activity: "Activity",
    insights: "Insights",
  };
  return (
    <header className="top-0 z-10 border-b border-line bg-white px-3 pt-3 sm:px-6 lg:sticky">
      <div className="flex flex-wrap items-center gap-x-3 gap-y-1">
        <h1 className="-ms-1.5 min-w-0 truncate text-xl font-extrabold tracking-tight">
          {editing ? (
            <input
              aria-label="Campaign name"
              dir="auto"
              maxLength={200}
              value={editing.document.value.name}
              onChange={({ target }) => editing.document.at("name").set(target.value)}
              className="field-sizing-content max-w-full min-w-24 rounded-lg px-1.5 -outline-offset-2 hover:bg-canvas"
            />
          ) : (
            <span className="px-1.5">{status.name}</span>
          )}
        </h1>
        <StateBadge state={status.state} />
        {editing && (
          <div className="ms-auto flex items-center gap-3">
            <SaveState />
            <PublishButton />
          </div>
        )}
      </div>
      {editing && <SaveTrouble />}
      <nav aria-label="Campaign" className="-mb-px flex flex-wrap">
        {Object.entries(tabs).map(([tab, label]) => (
          <Link
            key={tab}
            href={hrefOf(tab)}
            prefetch={false}
            aria-current={tab === current ? "page" : undefined}
            className="shrink-0 border-b-2 border-transparent px-3 py-2.5 font-semibold text-muted -outline-offset-2 hover:text-ink aria-[current]:border-brand aria-[current]:text-brand"
          >
            {label}
          </Link>
        ))}
      </nav>
    </header>
  );
}
