"use client";

import { capitalize } from "es-toolkit";
import { Plus, Trash2 } from "lucide-react";
import type { ReactNode } from "react";
import { WEEKDAYS } from "@/lib/campaigns/document/dates";
import { Button, IconButton } from "@/lib/ui/staff/button";
import { ChecksField, TextField } from "@/lib/ui/staff/fields";
import { append, itemsOf, removeAt } from "@/lib/ui/staff/lens";
import { Card, Notice } from "@/lib/ui/staff/surfaces";
import { useEditing } from "../../context";
import { WeekGrid } from "./week-grid";

const DAYS = WEEKDAYS.map((day) => ({ value: day, label: capitalize(day) }));

export function TimeSlotsTab(): ReactNode {
  const { document } = useEditing();
  const slots = document.at("timeSlots");
  return (
    <>
      <Card
        title="The week"
        description={`Drag over hours to open them, or over open ones to close them. Times are in ${document.value.timezone}.`}
      >
        <WeekGrid slots={slots} />
        {slots.value.length === 0 && (
          <Notice>With no time slot, the game is open at all hours.</Notice>
        )}
      </Card>
      {itemsOf(slots).map((slot, index) => (
        <div key={index} role="group" aria-label={`Slot ${index + 1}`}>
          <Card
            title={`Slot ${index + 1}`}
            actions={
              <IconButton
                label="Delete slot"
                icon={Trash2}
                onClick={() => removeAt(slots, index)}
              />
            }
          >
            <ChecksField label="Days" hideLabel choices={DAYS} field={slot.at("days")} />
            <div className="grid grid-cols-2 gap-4 @xl:grid-cols-4">
              <TextField label="From" type="time" field={slot.at("from")} />
              <TextField
                label="To"
                type="time"
                hint={slot.value.to <= slot.value.from && "On the next day."}
                field={{ ...slot.at("to"), value: slot.value.to.replace("24:00", "00:00") }}
              />
              <TextField label="First day" type="date" optional field={slot.at("startsAt")} />
              <TextField label="Last day" type="date" optional field={slot.at("endsAt")} />
            </div>
          </Card>
        </div>
      ))}
      <Button
        icon={Plus}
        className="self-start"
        onClick={() => append(slots, { days: [...WEEKDAYS], from: "09:00", to: "17:00" })}
      >
        Add time slot
      </Button>
    </>
  );
}
