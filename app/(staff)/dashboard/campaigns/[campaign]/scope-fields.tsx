import type { ReactNode } from "react";
import type { Scope } from "@/lib/activity/filter";
import { type Choice, SelectField, TextField } from "@/lib/ui/staff/fields";
import type { Lens } from "@/lib/ui/staff/lens";
import { useCampaign } from "./context";

export const choicesOf = (named: { id: string; name: string }[]): Choice[] =>
  named.map(({ id, name }) => ({ value: id, label: name }));

/** The filters that Activity and Insights share, followed by a tab's own. */
export function ScopeFields({
  scope,
  children,
}: {
  scope: Lens<Scope>;
  children: ReactNode;
}): ReactNode {
  const { rounds, segments } = useCampaign().status.outline;
  return (
    <div className="grid grid-cols-2 items-end gap-3 md:flex md:flex-wrap md:[&>div]:min-w-32 md:[&>div]:max-w-56">
      <TextField label="From" type="date" optional field={scope.at("from")} />
      <TextField label="To" type="date" optional field={scope.at("to")} />
      {rounds.length > 1 && (
        <SelectField
          label="Round"
          none="All"
          choices={choicesOf(rounds)}
          field={scope.at("round")}
        />
      )}
      {segments.length > 0 && (
        <SelectField
          label="Segment"
          none="All"
          choices={segments.map((key) => ({ value: key, label: key }))}
          field={scope.at("segment")}
        />
      )}
      {children}
    </div>
  );
}
