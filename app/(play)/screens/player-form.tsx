import {
  type FormEvent,
  type ReactNode,
  startTransition,
  useCallback,
  useEffect,
  useMemo,
  useRef,
  useState,
} from "react";
import type { ShownAttempt } from "@/lib/attempts/present";
import type { Stage } from "@/lib/screens/screen";
import { translator } from "@/lib/texts/catalogue";
import { Button } from "@/lib/ui/play/button";
import { Card } from "@/lib/ui/play/card";
import { Game } from "./game";
import { loadBoard } from "./load-board";
import { PageContext } from "./page-context";
import type { Fetched, useScreen } from "./use-screen";

interface Props {
  stage: Stage;
  screens: ReturnType<typeof useScreen>;
  onAttempt?(attempt: ShownAttempt): void;
  /** What is shown when no game is. */
  children: ReactNode;
}

const stay = (): void => undefined;

/** The one form that a whole play page is. Every button posts it, with or without scripts. */
export function PlayerForm({ stage, screens, onAttempt, children }: Props): ReactNode {
  const { screen, receivedAt, form, formAction, fetchScreen, show, offline, setOffline } = screens;
  const t = useMemo(
    () => translator({ ...stage.texts, ...screen.gameTexts }),
    [stage, screen.gameTexts],
  );
  const [busy, setBusy] = useState(false);
  const playing = screen.attempt?.status === "playing" ? screen.attempt : undefined;
  const onBoard = playing ?? screen.solution;
  const showSoon = useCallback((fetched: Fetched) => startTransition(() => show(fetched)), [show]);

  const kind = screen.round?.kind;
  useEffect(() => void (kind && loadBoard(kind).catch(stay)), [kind]);

  async function submit(event: FormEvent<HTMLFormElement>): Promise<void> {
    event.preventDefault();
    const button = (event.nativeEvent as SubmitEvent).submitter as HTMLButtonElement | null;
    if (busy || !button) return;
    setBusy(true);
    showSoon(await fetchScreen({ [button.name]: button.value }));
    startTransition(() => setBusy(false));
    if (button.name === "pick" || button.name === "start") scrollTo({ top: 0 });
  }

  // Thank You is fetched while the board still shows how the game ended.
  const thankYou = useRef<Promise<Fetched>>(undefined);
  const onEnded = useCallback(async () => {
    const fetching = thankYou.current ?? fetchScreen({});
    thankYou.current = undefined;
    showSoon(await fetching);
    scrollTo({ top: 0 });
  }, [fetchScreen, showSoon]);

  const hidden = {
    campaign: stage.slug,
    lang: stage.language,
    pass: screen.pass,
    round: playing?.round ?? screen.round?.id,
    attempt: screen.attempt?.id,
    seq: playing?.seq,
    tab: screen.content?.tab,
  };

  return (
    <PageContext value={{ stage, screen, t }}>
      <form
        ref={form}
        action={formAction}
        onSubmit={submit}
        noValidate
        aria-busy={busy}
        className="group/page mx-auto flex min-h-dvh in-data-embedded:min-h-0 w-full max-w-6xl flex-col items-center gap-3 p-1.5 sm:justify-center-safe sm:p-6"
      >
        {Object.entries(hidden).map(
          ([name, value]) =>
            value !== undefined && <input key={name} type="hidden" name={name} value={value} />,
        )}
        {stage.rehearsal && (
          <p className="rounded-full bg-gold px-3 py-0.5 text-xs font-bold text-black">
            {t("page.rehearsal")}
          </p>
        )}
        {onBoard ? (
          <main className="flex w-full flex-col items-center gap-2">
            {/* A form whose first button is disabled is not posted by Enter in a board's text field. */}
            <button disabled hidden />
            <h1 className="sr-only">{stage.name}</h1>
            <Card className="pb-game max-w-2xl p-2.5! has-data-wide:max-w-6xl sm:p-7!">
              <Game
                key={onBoard.id}
                first={onBoard}
                receivedAt={receivedAt}
                pass={screen.pass ?? ""}
                t={t}
                language={stage.language}
                onAttempt={(attempt) => {
                  if (attempt.status === "finished") thankYou.current ??= fetchScreen({});
                  onAttempt?.(attempt);
                }}
                onOffline={setOffline}
                onBarred={() => fetchScreen({ pick: onBoard.round }).then(showSoon)}
                onEnded={playing ? onEnded : stay}
              />
            </Card>
            {!onBoard.deadline && (
              <Button
                type="submit"
                name="pick"
                value={onBoard.round}
                look="quiet"
                className="bg-surface px-6 print:hidden"
              >
                {t("page.back")}
              </Button>
            )}
          </main>
        ) : (
          children
        )}
        <p
          role="status"
          className="fixed bottom-4 z-50 rounded-full bg-ink px-4 py-2 font-bold text-surface shadow-card empty:hidden"
        >
          {offline && t("page.reconnecting")}
        </p>
      </form>
    </PageContext>
  );
}
