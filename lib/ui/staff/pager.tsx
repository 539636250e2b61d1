import { ChevronLeft, ChevronRight } from "lucide-react";
import type { ReactNode } from "react";
import { IconButton } from "./button";

interface Props {
  /** Counts from 0. */
  page: number;
  pages: number;
  onPage(page: number): void;
}

export function Pager({ page, pages, onPage }: Props): ReactNode {
  if (pages <= 1) return null;
  return (
    <div className="ms-auto flex items-center gap-1 text-muted">
      <IconButton
        label="Previous page"
        icon={ChevronLeft}
        disabled={page === 0}
        onClick={() => onPage(page - 1)}
      />
      Page {page + 1} of {pages}
      <IconButton
        label="Next page"
        icon={ChevronRight}
        disabled={page === pages - 1}
        onClick={() => onPage(page + 1)}
      />
    </div>
  );
}
