import { Play } from "lucide-react";
import type { ReactNode } from "react";
import { TextField } from "@/lib/ui/staff/fields";
import { Card, Notice } from "@/lib/ui/staff/surfaces";
import { ActionButton, Form } from "../../../../../form";
import { pause } from "../../actions";
import { useCampaign } from "../../context";

export function PauseCard(): ReactNode {
  const { slug, status } = useCampaign();
  if (status.publishedVersion === null) return null;
  return (
    <Card
      title="Pause"
      description="Closes the campaign at once, games under way included, and publishes nothing."
    >
      {status.pauseMessage === null ? (
        <Form<{ slug: string; message: string }, void>
          initial={{ slug, message: "" }}
          action={pause}
          submit="Pause now"
        >
          {(form) => (
            <TextField
              label="Message to players"
              hint="Empty: the standard text."
              field={form.at("message")}
            />
          )}
        </Form>
      ) : (
        <>
          <Notice tone="warning">The campaign is paused. {status.pauseMessage}</Notice>
          <ActionButton
            look="primary"
            icon={Play}
            className="self-end"
            action={pause}
            input={{ slug, message: null }}
          >
            Resume
          </ActionButton>
        </>
      )}
    </Card>
  );
}
