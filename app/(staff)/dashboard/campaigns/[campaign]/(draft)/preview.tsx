import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { ExternalLink, RotateCcw } from "lucide-react";
import { type ReactNode, useState } from "react";
import type { RehearsalInput } from "@/lib/campaigns/rehearse";
import { buttonClass, IconButton } from "@/lib/ui/staff/button";
import { Problems } from "@/lib/ui/staff/field";
import { SelectField } from "@/lib/ui/staff/fields";
import { lens } from "@/lib/ui/staff/lens";
import { Notice } from "@/lib/ui/staff/surfaces";
import { call, messageOf } from "../../../../outcome";
import { openRehearsal } from "../actions";
import { useCampaign, useEditing } from "../context";
import { LANGUAGE_CHOICES, useSegmentChoices } from "./choices";
import { DateField } from "./date-field";

/** The real play page, on a rehearsal of the draft as it was last saved. */
export function Preview(): ReactNode {
  const { slug } = useCampaign();
  const { state, round } = useEditing();
  const [choice, setChoice] = useState<RehearsalInput>({});
  const as = lens(choice, setChoice);
  const segments = useSegmentChoices();
  const input = { slug, round: round?.value.id, ...choice };
  // Each rehearsal replaces the last, so an old one is never reused, and none is made unasked.
  const { data, error, refetch } = useQuery({
    queryKey: ["rehearsal", input, state.version],
    queryFn: () => call(openRehearsal, input),
    placeholderData: keepPreviousData,
    staleTime: Infinity,
    gcTime: 0,
    meta: { keep: true },
  });
  const link = data && `/play/${data}${input.round && !choice.at ? `?round=${input.round}` : ""}`;

  return (
    <aside
      aria-label="Preview"
      className="mx-auto flex w-full max-w-94 shrink-0 flex-col gap-2 xl:sticky xl:top-28"
    >
      <div className="flex items-center">
        <h2 className="flex-1 font-bold">Live preview</h2>
        <IconButton label="Restart the preview" icon={RotateCcw} onClick={() => refetch()} />
        <a
          href={link}
          target="_blank"
          aria-label="Open the preview in a new tab"
          title="Open in a new tab"
          className={buttonClass("quiet")}
        >
          <ExternalLink aria-hidden className="size-4" />
        </a>
      </div>
      <details className="rounded-lg border border-line bg-white px-3">
        <summary className="py-2 font-semibold">Rehearse as a segment, or on a date</summary>
        <Problems value={[]}>
          <div className="flex flex-col gap-3 pb-3">
            <SelectField
              label="As segment"
              none="The default"
              choices={segments}
              field={as.at("segment")}
            />
            <DateField
              label="On"
              hint="With a date, time slots apply too. A rehearsal uses no stock and leaves no trace."
              field={as.at("at")}
            />
            <SelectField
              label="In"
              none="The campaign's language"
              choices={LANGUAGE_CHOICES}
              field={as.at("language")}
            />
          </div>
        </Problems>
      </details>
      {error && <Notice tone="bad">{messageOf(error)}</Notice>}
      <div className="h-[min(44rem,100dvh-14rem)] min-h-120 overflow-hidden rounded-[2.5rem] border-8 border-ink bg-ink shadow-xl">
        {link && <iframe key={data} src={link} title="Preview of the game" className="size-full" />}
      </div>
    </aside>
  );
}
