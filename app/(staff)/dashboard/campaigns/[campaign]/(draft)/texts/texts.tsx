"use client";

import { groupBy, upperFirst, lowerCase } from "es-toolkit";
import { EyeOff, RotateCcw, SearchX } from "lucide-react";
import { type ReactNode, useState } from "react";
import type { Language } from "@/lib/texts/catalogue";
import { IconButton } from "@/lib/ui/staff/button";
import { Field, INPUT } from "@/lib/ui/staff/field";
import { SelectField, TextField } from "@/lib/ui/staff/fields";
import { type Lens, lens, withDefault } from "@/lib/ui/staff/lens";
import { Card, Columns, Empty } from "@/lib/ui/staff/surfaces";
import { Loaded } from "../../../../../form";
import { useRead } from "../../../../../use-action";
import { readCatalogue } from "../../actions";
import { useEditing } from "../../context";
import { LANGUAGE_CHOICES } from "../choices";

const inWords = (name: string): string => upperFirst(lowerCase(name));

function TextRow({
  name,
  preset,
  own,
}: {
  name: string;
  preset: string;
  own: Lens<string | undefined>;
}): ReactNode {
  const canHide = name.startsWith("feedback.");
  const isHidden = own.value === "";
  return (
    <div className="flex items-start gap-1">
      <Field
        label={preset}
        path={own.path}
        aside={<code className="shrink-0 text-xs text-muted max-sm:hidden">{name}</code>}
      >
        {(control) => (
          <div className="flex items-start gap-1">
            <textarea
              rows={1}
              dir="auto"
              className={`${INPUT} field-sizing-content resize-none`}
              placeholder={isHidden ? "Hidden" : "Write your own"}
              value={own.value ?? ""}
              onChange={({ target }) => own.set(target.value || undefined)}
              {...control}
            />
            {canHide && !isHidden && (
              <IconButton label={`Hide: ${preset}`} icon={EyeOff} onClick={() => own.set("")} />
            )}
            {own.value !== undefined && (
              <IconButton
                label={`Reset: ${preset}`}
                icon={RotateCcw}
                onClick={() => own.set(undefined)}
              />
            )}
          </div>
        )}
      </Field>
    </div>
  );
}

export function TextsTab(): ReactNode {
  const { document } = useEditing();
  const [shown, setShown] = useState<{ language: Language; search: string }>({
    language: document.value.language,
    search: "",
  });
  const filter = lens(shown, setShown, "filter");
  const catalogue = useRead("catalogue", readCatalogue, [
    ...new Set(document.value.rounds.map(({ game }) => game.kind)),
  ]);
  const own = withDefault(document.at("texts").at(shown.language), {});
  const search = shown.search.toLowerCase();
  return (
    <>
      <Card
        title="Texts"
        description="Replace any text. Keep placeholders such as {seconds}: they are filled from the real settings."
      >
        <Columns>
          <TextField label="Search" type="search" field={filter.at("search")} />
          <SelectField
            label="Language"
            hint="A link with ?lang=de shows that language."
            choices={LANGUAGE_CHOICES}
            field={filter.at("language")}
          />
        </Columns>
      </Card>
      <Loaded query={catalogue}>
        {(texts) => {
          const found = Object.entries(texts).filter(([name, text]) =>
            [name, text.en, text[shown.language]].some((words) =>
              words.toLowerCase().includes(search),
            ),
          );
          if (found.length === 0)
            return (
              <Empty icon={SearchX} title="No text matches">
                Search for any word of a standard text.
              </Empty>
            );
          return Object.entries(groupBy(found, ([name]) => name.split(".")[0]!)).map(
            ([group, entries]) => (
              <Card key={group} title={inWords(group)}>
                {entries.map(([name, text]) => (
                  <TextRow
                    key={name}
                    name={name}
                    preset={text[shown.language]}
                    own={own.at(name) as Lens<string | undefined>}
                  />
                ))}
              </Card>
            ),
          );
        }}
      </Loaded>
    </>
  );
}
