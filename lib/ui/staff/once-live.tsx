import { type ReactNode, useSyncExternalStore } from "react";

const neverChanges = () => (): void => undefined;

/** Holds its controls back until scripts have arrived, so that nothing typed or pressed before then is lost. */
export function OnceLive({ children }: { children: ReactNode }): ReactNode {
  const isLive = useSyncExternalStore(
    neverChanges,
    () => true,
    () => false,
  );
  return (
    <fieldset role="none" disabled={!isLive} className="contents">
      {children}
    </fieldset>
  );
}
