import type { ReactNode } from "react";
import type { AwardCard } from "@/lib/screens/screen";
import { buttonClass } from "@/lib/ui/play/button";
import { Icon } from "@/lib/ui/play/icon";
import { usePage } from "./page-context";
import { Submit } from "./parts";

export function PrizeHeading({
  title,
  image,
  children,
}: {
  title: string;
  image?: string;
  children?: ReactNode;
}): ReactNode {
  const { stage } = usePage();
  return (
    <div className="flex items-center gap-3 text-start">
      <img
        src={image ?? stage.pictures.prize}
        alt=""
        className="size-16 shrink-0 rounded-xl object-contain"
      />
      <div className="grid min-w-0 gap-1 wrap-anywhere">
        <h2 dir="auto" className="text-lg leading-tight font-extrabold">
          {title}
        </h2>
        {children}
      </div>
    </div>
  );
}

export function AwardList({ awards }: { awards: AwardCard[] }): ReactNode {
  const { t } = usePage();
  return awards.map(({ id, title, image, description, acceptBy, accepted, code, turnLink }) => (
    <article
      key={id}
      className="pb-award grid grid-cols-1 gap-3 rounded-2xl border-2 border-gold p-3 text-center"
    >
      <PrizeHeading title={title} image={image}>
        {description && (
          <p dir="auto" className="text-sm text-muted">
            {description}
          </p>
        )}
        {acceptBy && (
          <p className="text-sm font-bold">{t("award.acceptBy", { until: acceptBy })}</p>
        )}
      </PrizeHeading>
      {!accepted && (
        <Submit name="accept" value={id}>
          {t("award.accept")}
        </Submit>
      )}
      {accepted && (
        <p role="status" className="animate-pop rounded-xl bg-soft p-2 font-bold">
          <span className="flex items-center justify-center gap-1.5 text-sm">
            <Icon name="check" />
            {t(code ? "award.code" : "award.accepted")}
          </span>
          {code && (
            <code dir="ltr" className="block text-2xl tracking-wider wrap-anywhere select-all">
              {code}
            </code>
          )}
        </p>
      )}
      {accepted && turnLink && (
        <a href={turnLink} className={buttonClass("primary")}>
          {t("award.useTurn")}
        </a>
      )}
    </article>
  ));
}
