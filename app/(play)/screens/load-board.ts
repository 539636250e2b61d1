import { boards } from "@/lib/games/boards";
import type { BoardModule } from "@/lib/ui/play/board";

const loading = new Map<string, Promise<BoardModule>>();

/** The same promise each time, as `use` needs. */
export function loadBoard(kind: string): Promise<BoardModule> {
  if (!loading.has(kind)) {
    const module = boards[kind]!();
    loading.set(kind, module);
    module.catch(() => loading.delete(kind));
  }
  return loading.get(kind)!;
}
