import { DateTime } from "luxon";
import { type ReactNode, useState } from "react";
import { Button } from "@/lib/ui/staff/button";
import { Dialog } from "@/lib/ui/staff/dialog";
import { TextField } from "@/lib/ui/staff/fields";
import { lens } from "@/lib/ui/staff/lens";
import { Columns, Notice } from "@/lib/ui/staff/surfaces";
import type { Match } from "./config";

export const startIn = (zone: string, { startsAt }: Match): DateTime =>
  DateTime.fromISO(startsAt, { zone });

export const hasStarted = (match: Pick<Match, "startsAt">): boolean =>
  Date.parse(match.startsAt) <= Date.now();

interface Props {
  title: string;
  /** Absent for a new match. */
  match?: Match;
  timezone: string;
  saveLabel: string;
  /** Something among `children` is still missing. */
  unfinished?: boolean;
  onSave(match: Match): void;
  onClose(): void;
  children?: ReactNode;
}

export function MatchDialog({ match, timezone, ...dialog }: Props): ReactNode {
  const [typed, setTyped] = useState<Match>(
    match
      ? { ...match, startsAt: startIn(timezone, match).toFormat("yyyy-MM-dd'T'HH:mm") }
      : { home: "", away: "", startsAt: "" },
  );
  const form = lens(typed, setTyped, "match");
  const startsAt = startIn(timezone, typed).toISO({ suppressMilliseconds: true });
  const tooLate = !match && startsAt !== null && hasStarted({ ...typed, startsAt });
  const complete = typed.home.trim() && typed.away.trim() && !dialog.unfinished;
  return (
    <Dialog title={dialog.title} onClose={dialog.onClose}>
      <Columns>
        <TextField label="Home team" field={form.at("home")} />
        <TextField label="Away team" field={form.at("away")} />
        <TextField
          label="Start"
          type="datetime-local"
          hint={`In ${timezone}. Picks lock at this moment.`}
          field={form.at("startsAt")}
        />
        <TextField label="League" hint="Optional." optional field={form.at("league")} />
        <TextField
          label="Event name"
          hint="Optional, such as Semi-final."
          optional
          field={form.at("name")}
        />
      </Columns>
      {tooLate && <Notice tone="warning">That moment has passed, so nobody could pick.</Notice>}
      {dialog.children}
      <Button
        look="primary"
        className="self-end"
        disabled={!complete || !startsAt || tooLate}
        onClick={() => {
          dialog.onSave({ ...typed, startsAt: startsAt! });
          dialog.onClose();
        }}
      >
        {dialog.saveLabel}
      </Button>
    </Dialog>
  );
}
