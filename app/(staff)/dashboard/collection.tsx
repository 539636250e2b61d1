import type { UseQueryResult } from "@tanstack/react-query";
import { type LucideIcon, Plus } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Button } from "@/lib/ui/staff/button";
import { Empty } from "@/lib/ui/staff/surfaces";
import { type Column, Table } from "@/lib/ui/staff/table";
import { Loaded } from "../form";
import { PageFrame } from "./page-frame";

interface Props<Item> {
  title: string;
  noun: string;
  description: string;
  icon: LucideIcon;
  query: UseQueryResult<Item[]>;
  columns: Column<Item>[];
  editable: boolean;
  /** The dialog for an item, or for a new one. */
  dialog(item: Item | undefined, onClose: () => void): ReactNode;
  children?: ReactNode;
}

/** A page that lists things which staff create and edit in a dialog. */
export function Collection<Item extends { key: string }>({
  title,
  noun,
  description,
  icon,
  query,
  columns,
  editable,
  dialog,
  children,
}: Props<Item>): ReactNode {
  const [editing, setEditing] = useState<{ item?: Item }>();
  const edit: Column<Item> = {
    heading: "",
    alignEnd: true,
    cell: (item) => (
      <Button aria-label={`Edit ${item.key}`} onClick={() => setEditing({ item })}>
        Edit
      </Button>
    ),
  };
  return (
    <PageFrame
      title={title}
      description={description}
      actions={
        editable && (
          <Button look="primary" icon={Plus} onClick={() => setEditing({})}>
            New {noun}
          </Button>
        )
      }
    >
      <Loaded query={query}>
        {(rows) =>
          rows.length > 0 ? (
            <Table
              label={title}
              rows={rows}
              keyOf={({ key }) => key}
              columns={[...columns, editable && edit]}
            />
          ) : (
            <Empty icon={icon} title={`No ${title.toLowerCase()} yet`}>
              Press “New {noun}” to make the first.
            </Empty>
          )
        }
      </Loaded>
      {children}
      {editing && dialog(editing.item, () => setEditing(undefined))}
    </PageFrame>
  );
}
