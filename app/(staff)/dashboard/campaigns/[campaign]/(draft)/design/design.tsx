"use client";

import { RotateCcw, X } from "lucide-react";
import type { ReactNode } from "react";
import type { Design } from "@/lib/campaigns/document/design";
import { coloursOf, contrast, styleOf } from "@/lib/design/look";
import { ASSET_SLOTS, COLOURS, FONTS, packAsset, THEMES } from "@/lib/design/themes";
import { IconButton } from "@/lib/ui/staff/button";
import { CopyField } from "@/lib/ui/staff/copy-field";
import { SelectField, TextField } from "@/lib/ui/staff/fields";
import { ImageField } from "@/lib/ui/staff/image-field";
import { append, type Lens, removeAt } from "@/lib/ui/staff/lens";
import { Card, Columns, Notice } from "@/lib/ui/staff/surfaces";
import { useEditing } from "../../context";

const entriesOf = <Key extends string, Value>(record: Record<Key, Value>): [Key, Value][] =>
  Object.entries(record) as [Key, Value][];

function Themes({ design }: { design: Lens<Design> }): ReactNode {
  return (
    <Card
      title="Theme"
      description="Each brings its colours, its font and its own pack of pictures."
    >
      <div className="grid grid-cols-2 gap-3 @lg:grid-cols-4">
        {entriesOf(THEMES).map(([theme, { name }]) => (
          <button
            key={theme}
            aria-pressed={theme === design.value.theme}
            onClick={() => design.at("theme").set(theme)}
            className="overflow-hidden rounded-xl border border-line font-semibold aria-pressed:border-brand aria-pressed:ring-2 aria-pressed:ring-brand"
          >
            <img
              src={packAsset(theme, "welcome")}
              alt=""
              className="h-24 w-full object-contain p-2"
              style={{ background: styleOf({ theme, colours: {}, assets: {} }).background }}
            />
            <span className="block p-2">{name}</span>
          </button>
        ))}
      </div>
    </Card>
  );
}

function Colours({ design }: { design: Lens<Design> }): ReactNode {
  const colours = coloursOf(design.value);
  const faint = (["ink", "brand", "warning"] as const).filter(
    (name) => contrast(colours[name], colours.surface) < 4.5,
  );
  return (
    <Card title="Colours and font">
      <Columns>
        {entriesOf(COLOURS).map(([name, label]) => {
          const own = design.at("colours").at(name);
          return (
            <div key={name} className="flex items-center gap-2">
              <label className="flex flex-1 cursor-pointer items-center gap-2.5 font-semibold">
                <input
                  type="color"
                  value={colours[name]}
                  onChange={({ target }) => own.set(target.value)}
                  className="h-9 w-12 cursor-pointer rounded-lg border border-line p-0.5"
                />
                {label}
              </label>
              {own.value && (
                <IconButton
                  label={`Reset: ${label}`}
                  icon={RotateCcw}
                  onClick={() => own.set(undefined)}
                />
              )}
            </div>
          );
        })}
        <SelectField
          label="Font"
          none="The theme's"
          choices={entriesOf(FONTS).map(([value, { name }]) => ({ value, label: name }))}
          field={design.at("font")}
        />
      </Columns>
      {faint.length > 0 && (
        <Notice tone="warning">
          Hard to read on the card: {faint.map((name) => COLOURS[name].toLowerCase()).join(", ")}.
          Choose more contrast.
        </Notice>
      )}
    </Card>
  );
}

export function DesignTab(): ReactNode {
  const design = useEditing().document.at("design");
  const library = design.at("library");
  return (
    <>
      <Themes design={design} />
      <Colours design={design} />
      <Card title="Pictures" description="Replace any picture of the theme's pack.">
        <Columns>
          {entriesOf(ASSET_SLOTS).map(([slot, label]) => (
            <ImageField
              key={slot}
              label={label}
              fallback={packAsset(design.value.theme, slot)}
              field={design.at("assets").at(slot)}
            />
          ))}
          <ImageField
            label="Another picture"
            hint="For use in your CSS or rules."
            field={{
              path: library.path,
              value: undefined,
              set: (url) => url && append(library, url),
            }}
          />
        </Columns>
        {library.value.map((url, index) => (
          <div key={index} className="flex items-center gap-2">
            <img src={url} alt="" className="size-9 rounded-lg object-cover" />
            <CopyField label={`Address of picture ${index + 1}`} hideLabel value={url} />
            <IconButton
              label={`Remove picture ${index + 1}`}
              icon={X}
              onClick={() => removeAt(library, index)}
            />
          </div>
        ))}
      </Card>
      <Card title="Your own CSS" description="It reaches only this campaign's play pages.">
        <TextField
          label="CSS"
          hideLabel
          optional
          monospace
          rows={6}
          placeholder=".pb-card { border-radius: 0; }"
          hint="Classes to aim at: pb-page, pb-card, pb-button, pb-logo, pb-hero, pb-question, pb-option, pb-countdown, pb-ticket, pb-award, pb-scoreboard, pb-door."
          field={design.at("css")}
        />
      </Card>
    </>
  );
}
