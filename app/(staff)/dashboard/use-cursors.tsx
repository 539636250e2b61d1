import { ChevronLeft, ChevronRight } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Button } from "@/lib/ui/staff/button";

interface Cursors<Cursor> {
  cursor?: Cursor;
  /** The buttons, given the cursor of the page after this one. */
  pager(next: Cursor | undefined): ReactNode;
}

/** Pages through a list too long to count. A new `filter` starts again from the first page. */
export function useCursors<Cursor>(filter?: unknown): Cursors<Cursor> {
  const [trail, setTrail] = useState({ filter, cursors: [] as Cursor[] });
  const cursors = trail.filter === filter ? trail.cursors : [];
  return {
    cursor: cursors.at(-1),
    pager: (next) =>
      (cursors.length > 0 || next !== undefined) && (
        <div className="ms-auto flex gap-2 text-ink">
          <Button
            icon={ChevronLeft}
            disabled={cursors.length === 0}
            onClick={() => setTrail({ filter, cursors: cursors.slice(0, -1) })}
          >
            Previous
          </Button>
          <Button
            icon={ChevronRight}
            disabled={next === undefined}
            onClick={() => setTrail({ filter, cursors: [...cursors, next!] })}
          >
            Next
          </Button>
        </div>
      ),
  };
}
