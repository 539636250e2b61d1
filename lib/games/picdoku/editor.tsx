import type { ReactNode } from "react";
import type { EditorProps } from "@/lib/ui/staff/editor";
import { type Bound, TextField } from "@/lib/ui/staff/fields";
import { ImageField } from "@/lib/ui/staff/image-field";
import type { Lens } from "@/lib/ui/staff/lens";
import { Card, Columns } from "@/lib/ui/staff/surfaces";
import { GivensCard, SourceCards } from "../number-grid/editor";
import type { Config } from "./config";
import { PACK, pictureSigns } from "./pictures";

export { Settings } from "../number-grid/editor";

/** One item of a list that may be short. It reads as absent while it has its preset. */
function slot(list: Lens<string[]>, index: number, presets: string[]): Bound<string> {
  return {
    path: `${list.path}.${index}`,
    value: list.value[index] === presets[index] ? undefined : list.value[index],
    set: (value) =>
      list.update((items) =>
        presets.map((preset, at) => (at === index ? value : items[at]) ?? preset),
      ),
  };
}

const NO_NAMES = PACK.map(() => "");

export function Content(props: EditorProps<Config>): ReactNode {
  const { game, language } = props;
  const signs = pictureSigns(game.value, language);
  return (
    <>
      <SourceCards {...props} />
      <GivensCard {...props} signs={signs} />
      <Card
        title="Pictures"
        description="Square pictures that differ in shape as well as colour work best. Hints and screen readers use the names. In the grid above, type a picture's number."
      >
        <Columns>
          {signs.map(({ name, image }, index) => (
            <div key={index} className="flex items-start gap-2">
              <span className="w-3 pt-2 font-bold text-muted">{index + 1}</span>
              <ImageField
                label={`Picture ${index + 1}`}
                hideLabel
                field={slot(game.at("pictures"), index, PACK)}
                fallback={image}
              />
              <TextField
                label={`Name of picture ${index + 1}`}
                hideLabel
                placeholder={name}
                field={slot(game.at("pictureNames"), index, NO_NAMES)}
              />
            </div>
          ))}
        </Columns>
      </Card>
    </>
  );
}
