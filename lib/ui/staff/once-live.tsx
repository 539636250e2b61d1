import { type ReactNode, useSyncExternalStore } from "react";

const neverChanges = () => (): void => undefined;

export const useIsLive = (): boolean =>
  useSyncExternalStore(
    neverChanges,
    () => true,
    () => false,
  );

/** Holds its controls back until scripts have arrived, so that nothing typed or pressed before then is lost. */
export function OnceLive({ children }: { children: ReactNode }): ReactNode {
  const isLive = useIsLive();
  return (
    <fieldset role="none" disabled={!isLive} className="contents">
      {children}
    </fieldset>
  );
}
