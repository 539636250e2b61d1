import clsx from "clsx";
import type { ReactNode } from "react";

export interface Column<Row> {
  heading: string;
  cell(row: Row): ReactNode;
  /** For numbers and buttons. */
  alignEnd?: boolean;
}

interface Props<Row> {
  label: string;
  columns: (Column<NoInfer<Row>> | false)[];
  rows: Row[];
  keyOf(row: Row): string | number;
}

export function Table<Row>({ label, columns: all, rows, keyOf }: Props<Row>): ReactNode {
  const columns = all.filter((column) => column !== false);
  return (
    <div
      role="region"
      aria-label={label}
      tabIndex={0}
      className="relative overflow-x-auto rounded-xl border border-line bg-white shadow-xs"
    >
      <table className="w-full whitespace-nowrap tabular-nums">
        <thead className="bg-canvas/60 text-xs text-muted">
          <tr>
            {columns.map(({ heading, alignEnd }) => (
              <th
                key={heading}
                scope="col"
                className={clsx("px-3 py-2.5 font-semibold", alignEnd ? "text-end" : "text-start")}
              >
                {heading || <span className="sr-only">Actions</span>}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row) => (
            <tr key={keyOf(row)} className="border-t border-line hover:bg-canvas/60">
              {columns.map(({ heading, cell, alignEnd }) => (
                <td
                  key={heading}
                  className={clsx("h-11 max-w-96 truncate px-3 py-1", alignEnd && "text-end")}
                >
                  {cell(row)}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
