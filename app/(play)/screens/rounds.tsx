import clsx from "clsx";
import type { ReactNode } from "react";
import type { ClosedDoor, RoundCard } from "@/lib/screens/screen";
import { Icon, type IconName } from "@/lib/ui/play/icon";
import { usePage } from "./page-context";
import { Facts } from "./parts";

const ICONS: Record<RoundCard["state"], IconName> = {
  open: "star",
  played: "check",
  over: "clock",
};

const DOOR =
  "pb-door flex aspect-square w-full flex-col items-center justify-center gap-0.5 rounded-t-[45%] rounded-b-xl";

export function Calendar({ rounds }: { rounds: (RoundCard | ClosedDoor)[] }): ReactNode {
  const { screen, t } = usePage();
  return (
    <ol className="grid grid-cols-4 gap-2 sm:grid-cols-6">
      {rounds.map((round, index) => (
        <li key={index}>
          {round.state === "closed" ? (
            <div className={clsx(DOOR, "border-2 border-line bg-soft text-muted")}>
              <span className="text-2xl leading-none font-black">{index + 1}</span>
              <span className="text-xs font-bold">{round.date}</span>
              <span className="sr-only">{t("round.closed")}</span>
            </div>
          ) : (
            <button
              name="pick"
              value={round.id}
              aria-current={round.id === screen.round?.id}
              className={clsx(
                DOOR,
                "transition hover:scale-105 aria-current:ring-3 aria-current:ring-gold",
                round.state === "open" ? "bg-brand text-on-brand" : "border-2 border-ink/40",
              )}
            >
              <span className="text-2xl leading-none font-black">{index + 1}</span>
              <Icon name={ICONS[round.state]} className="size-4" />
              <span className="sr-only">
                {round.name}: {t(`round.${round.state}`)}
              </span>
            </button>
          )}
        </li>
      ))}
    </ol>
  );
}

export function RoundList({ rounds }: { rounds: RoundCard[] }): ReactNode {
  const { screen, t } = usePage();
  return rounds.map(({ id, name, description, image, facts, state }) => (
    <button
      key={id}
      name="pick"
      value={id}
      aria-current={id === screen.round?.id}
      className="pb-round flex items-center gap-3 rounded-2xl border-2 border-line p-3 text-start hover:border-brand aria-current:border-brand"
    >
      {image && (
        <img src={image} alt="" loading="lazy" className="size-16 rounded-xl object-cover" />
      )}
      <span className="grid min-w-0 flex-1 gap-1 wrap-anywhere">
        <bdi className="text-lg leading-tight font-extrabold">{name}</bdi>
        {description && <bdi className="line-clamp-2 text-sm text-muted">{description}</bdi>}
        <Facts facts={facts} />
      </span>
      <span
        className={clsx(
          "grid justify-items-center text-xs font-bold",
          state === "open" ? "text-brand" : "text-muted",
        )}
      >
        <Icon name={ICONS[state]} />
        {t(`round.${state}`)}
      </span>
    </button>
  ));
}
