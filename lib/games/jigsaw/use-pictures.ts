import { useCallback, useEffect, useRef, useState } from "react";
import { loadPicture } from "./paint";

export type Load = (address: string) => Promise<HTMLCanvasElement>;

/** Loads each picture once for as long as the board stands, and measures the one at `first`. */
export function usePictures(first: string): { load: Load; aspect?: number } {
  const [loaded] = useState(() => new Map<string, ReturnType<Load>>());
  const [aspect, setAspect] = useState<number>();
  const mounted = useRef(false);

  const load = useCallback<Load>(
    (address) => {
      if (!loaded.has(address))
        loaded.set(
          address,
          loadPicture(address, () => mounted.current),
        );
      return loaded.get(address)!;
    },
    [loaded],
  );

  useEffect(() => {
    mounted.current = true;
    void load(first).then(({ width, height }) => setAspect(width / height));
    return () => void (mounted.current = false);
  }, [load, first]);

  return { load, aspect };
}
