"use client";

import { useQuery } from "@tanstack/react-query";
import { Plus, Tags, X } from "lucide-react";
import type { ReactNode } from "react";
import type { Segment } from "@/lib/players/segments";
import { Button, IconButton } from "@/lib/ui/staff/button";
import { TextField } from "@/lib/ui/staff/fields";
import { ListImportField } from "@/lib/ui/staff/import/list-import-field";
import { append, itemsOf, removeAt } from "@/lib/ui/staff/lens";
import { FormDialog } from "../../form";
import { call, type Outcome } from "../../outcome";
import { useRead } from "../../use-action";
import { savingList, useTransfer } from "../../use-transfer";
import { Collection } from "../collection";
import { count, keyFrom } from "../format";
import { useWorkspace } from "../workspace";
import { readMembers, readSegments } from "./actions";

/** A longer list is not loaded into the form. It is kept, or replaced whole. */
const MOST_EDITED = 20_000;

interface Typed {
  name: string;
  members?: string[];
  conditions: { attribute: string; values: string }[];
}

const conditionsOf = ({ match = {} }: Partial<Segment>): Typed["conditions"] =>
  Object.entries(match).map(([attribute, values]) => ({ attribute, values: values.join(", ") }));

function SegmentDialog({
  segment,
  taken,
  onClose,
}: {
  segment?: Segment;
  taken: Segment[];
  onClose(): void;
}): ReactNode {
  const isLong = (segment?.memberCount ?? 0) > MOST_EDITED;
  const { run, progress } = useTransfer();
  const members = useQuery({
    queryKey: ["members", segment?.key],
    queryFn: () => call(readMembers, segment!.key),
    enabled: Boolean(segment) && !isLong,
    gcTime: 0,
  });
  if (members.isLoading || members.isError) return null;

  function save({ name, members, conditions }: Typed): Promise<Outcome<Segment>> {
    const entries = conditions.map(({ attribute, values }) => [
      attribute.trim(),
      values
        .split(",")
        .map((value) => value.trim())
        .filter(Boolean),
    ]);
    return run(
      savingList("/dashboard/segments/save", {
        key: segment?.key ?? keyFrom(name, taken),
        name,
        members: isLong && !members?.length ? undefined : members,
        match: entries.length > 0 ? Object.fromEntries(entries) : undefined,
      }),
    );
  }

  return (
    <FormDialog<Typed, Segment>
      title={segment ? `Edit ${segment.name}` : "New segment"}
      initial={{
        name: segment?.name ?? "",
        members: members.data,
        conditions: conditionsOf(segment ?? {}),
      }}
      action={save}
      submit="Save segment"
      onClose={onClose}
    >
      {(form) => (
        <>
          <TextField label="Name" field={form.at("name")} />
          <ListImportField
            label="Customer IDs"
            hint={
              isLong
                ? `It has ${count(segment!.memberCount)}. Leave this empty to keep them, or add a list to replace them.`
                : "One to a line."
            }
            field={form.at("members")}
          />
          <p className="text-muted">
            It also holds anyone whose token has all of these attributes.
          </p>
          {itemsOf(form.at("conditions")).map((condition, index) => (
            <div key={index} className="flex items-end gap-2">
              <TextField label="Attribute" placeholder="tier" field={condition.at("attribute")} />
              <TextField
                label="Is one of"
                placeholder="gold, platinum"
                field={condition.at("values")}
              />
              <IconButton
                label="Remove attribute"
                icon={X}
                onClick={() => removeAt(form.at("conditions"), index)}
              />
            </div>
          ))}
          <Button
            icon={Plus}
            className="self-start"
            onClick={() => append(form.at("conditions"), { attribute: "", values: "" })}
          >
            Add attribute{" "}
          </Button>
          {progress}
        </>
      )}
    </FormDialog>
  );
}

export function Segments(): ReactNode {
  const segments = useRead("segments", readSegments, null);
  return (
    <Collection
      title="Segments"
      noun="segment"
      description="Groups of customers. They decide who may play, and who wins what."
      icon={Tags}
      query={segments}
      editable={useWorkspace().mayEdit}
      columns={[
        { heading: "Name", cell: ({ name }) => <strong>{name}</strong> },
        { heading: "Key", cell: ({ key }) => <code>{key}</code> },
        {
          heading: "Token attributes",
          cell: (segment) =>
            conditionsOf(segment)
              .map(({ attribute, values }) => `${attribute}: ${values}`)
              .join("; "),
        },
        { heading: "Customer IDs", alignEnd: true, cell: ({ memberCount }) => count(memberCount) },
      ]}
      dialog={(segment, onClose) => (
        <SegmentDialog segment={segment} taken={segments.data ?? []} onClose={onClose} />
      )}
    />
  );
}
