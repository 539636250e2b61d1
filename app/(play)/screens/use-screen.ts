import { type RefObject, useActionState, useCallback, useRef, useState } from "react";
import type { Screen } from "@/lib/screens/screen";
import { loadBoard } from "./load-board";
import { persist } from "./persist";

export type Act = (previous: Screen | null, form: FormData) => Promise<Screen>;

export interface Fetched {
  screen: Screen;
  /** On the page's monotonic clock. */
  receivedAt: number;
}

interface Screens extends Fetched {
  form: RefObject<HTMLFormElement | null>;
  /** Posts the form as a browser does by itself, for a page whose scripts have not arrived. */
  formAction(form: FormData): void;
  /** Sends the form with these fields added, and resolves with the next screen without showing it. */
  fetchScreen(fields: Record<string, string>): Promise<Fetched>;
  show(fetched: Fetched): void;
  offline: boolean;
  setOffline(offline: boolean): void;
}

const pageReceivedAt = (): number =>
  (performance.getEntriesByType("navigation")[0] as PerformanceNavigationTiming | undefined)
    ?.responseStart ?? 0;

export function useScreen(arrival: Screen, act: Act): Screens {
  const [posted, formAction] = useActionState(act, null);
  const [fetched, show] = useState<Fetched>();
  const [offline, setOffline] = useState(false);
  const form = useRef<HTMLFormElement>(null);

  const fetchScreen = useCallback(
    async (fields: Record<string, string>): Promise<Fetched> => {
      const data = new FormData(form.current!);
      for (const name of [...data.keys()]) if (name.startsWith("$ACTION")) data.delete(name);
      for (const [name, value] of Object.entries(fields)) data.set(name, value);
      const screen = await persist(() => act(null, data), setOffline);
      const receivedAt = performance.now();
      const kind = (screen.attempt ?? screen.solution)?.kind;
      if (kind) await persist(() => loadBoard(kind), setOffline);
      return { screen, receivedAt };
    },
    [act],
  );

  return {
    ...(fetched ?? { screen: posted ?? arrival, receivedAt: pageReceivedAt() }),
    form,
    formAction,
    fetchScreen,
    show,
    offline,
    setOffline,
  };
}
