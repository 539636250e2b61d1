import type { ReactNode } from "react";
import type { RoundPanel } from "@/lib/screens/screen";
import { buttonClass } from "@/lib/ui/play/button";
import { usePage } from "./page-context";
import { Facts, Input, Message, Prose, Refusal, Submit } from "./parts";

function Nickname(): ReactNode {
  return (
    <Input label={usePage().t("join.nickname")} name="nickname" maxLength={30} autoComplete="off" />
  );
}

function WayIn({ round }: { round?: RoundPanel }): ReactNode {
  const {
    screen: { gate, typed, tabs },
    t,
  } = usePage();
  switch (gate?.needs) {
    case "token":
      return (
        <>
          <Message icon="person" title={t("join.needsToken")} />
          {gate.loginUrl && (
            <a href={gate.loginUrl} target="_top" className={buttonClass("primary")}>
              {t("join.signIn")}
            </a>
          )}
        </>
      );
    case "invite":
      return <Message icon="lock" title={t("join.needsInvite")} />;
    case "kiosk":
      return <Message icon="star" title={t("join.needsKiosk")} />;
    case "email":
      return (
        <>
          <Input label={t("details.email")} name="email" type="email" autoComplete="email" />
          {tabs.includes("leaderboard") && <Nickname />}
          <Submit name="sendCode">{t("join.sendCode")}</Submit>
        </>
      );
    case "code":
      return (
        <>
          <p role="status" className="wrap-anywhere">
            {t("join.codeSent", { email: typed?.email ?? "" })}
          </p>
          {["email", "nickname"].map((name) => (
            <input key={name} type="hidden" name={name} value={typed?.[name] ?? ""} />
          ))}
          <input type="hidden" name="codeSent" value="yes" />
          <Input
            label={t("join.code")}
            name="code"
            inputMode="numeric"
            autoComplete="one-time-code"
            autoFocus
          />
          <Submit name="confirm">{t("join.confirm")}</Submit>
          <Submit name="pick" value={round?.id ?? ""} look="quiet">
            {t("page.back")}
          </Submit>
        </>
      );
    default:
      return (
        round && (
          <>
            {gate && <Nickname />}
            <Submit name="start" value={round.id}>
              {t(
                round.resumes
                  ? "welcome.resume"
                  : round.archived
                    ? "welcome.practise"
                    : "welcome.start",
              )}
            </Submit>
            {round.archived && (
              <Submit name="solution" value={round.id} look="secondary">
                {t("welcome.solution")}
              </Submit>
            )}
          </>
        )
      );
  }
}

export function Welcome(): ReactNode {
  const {
    stage,
    screen: { round, refusal, gate, tabs },
    t,
  } = usePage();
  // Prizes wait for their winners when play is closed.
  const maySignIn =
    tabs.includes("prizes") && ["token", "email", "code"].includes(gate?.needs ?? "");
  return (
    <>
      <header className="grid gap-1.5 wrap-anywhere">
        <h1 dir="auto" className="text-3xl leading-tight font-extrabold text-balance sm:text-4xl">
          {stage.name}
        </h1>
        {stage.subtitle && (
          <p dir="auto" className="text-lg leading-snug text-balance text-muted">
            {stage.subtitle}
          </p>
        )}
      </header>
      {round && (
        <div className="grid gap-2 wrap-anywhere empty:hidden">
          {round.named && (
            <h2 dir="auto" className="text-xl font-extrabold text-brand">
              {round.name}
            </h2>
          )}
          {[round.description, round.promoText].map(
            (text, index) =>
              text && (
                <p key={index} dir="auto" className="whitespace-pre-line">
                  {text}
                </p>
              ),
          )}
          {round.facts.length > 0 && <Facts facts={round.facts} className="justify-center" />}
        </div>
      )}
      {refusal && <Refusal refusal={refusal} />}
      {(!refusal || maySignIn) && <WayIn round={round} />}
      {refusal && round?.reviewable && (
        <Submit name="review" value={round.reviewable} look="secondary">
          {t("welcome.review")}
        </Submit>
      )}
      {round?.termsHtml && (
        <details className="text-sm text-muted">
          <summary className="cursor-pointer py-3 font-bold">{t("welcome.terms")}</summary>
          <Prose html={round.termsHtml} />
        </details>
      )}
    </>
  );
}
