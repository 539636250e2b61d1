import type { ReactNode } from "react";
import { Card } from "@/lib/ui/play/card";
import { DetailsForm } from "./details-form";
import { usePage } from "./page-context";
import { ThankYou } from "./thank-you";
import { Welcome } from "./welcome";

/** Where the player is in the flow: Welcome, the details form, or Thank You. */
export function Panel({ children, below }: { children?: ReactNode; below?: ReactNode }): ReactNode {
  const { stage, screen } = usePage();
  const { logo, welcome, win } = stage.pictures;
  const hero = screen.form
    ? undefined
    : !screen.attempt
      ? (screen.round?.image ?? welcome)
      : screen.awards.length > 0
        ? win
        : undefined;
  return (
    <div className="pb-panel flex w-full max-w-lg shrink-0 flex-col items-center gap-2 lg:self-start">
      {logo && <img src={logo} alt="" className="pb-logo mt-2 h-12 max-w-56 object-contain" />}
      {hero && (
        <img
          src={hero}
          alt=""
          fetchPriority="high"
          className="pb-hero h-36 max-w-full rounded-2xl object-contain sm:h-52"
        />
      )}
      <Card className="grid grid-cols-1 gap-4 text-center">
        {screen.form ? (
          <DetailsForm form={screen.form} />
        ) : screen.attempt ? (
          <ThankYou attempt={screen.attempt}>{children}</ThankYou>
        ) : (
          <Welcome />
        )}
        {screen.notice && (
          <p role="alert" className="font-bold text-warning">
            {screen.notice}
          </p>
        )}
        {below}
      </Card>
    </div>
  );
}
