import { ImagePlus, Trash2 } from "lucide-react";
import { type ReactNode, useState } from "react";
import { buttonClass, IconButton } from "@/lib/ui/staff/button";
import type { EditorProps } from "@/lib/ui/staff/editor";
import { useProblems } from "@/lib/ui/staff/field";
import { TextField } from "@/lib/ui/staff/fields";
import { IMAGE_TYPES, uploadImage } from "@/lib/ui/staff/image-field";
import { append, itemsOf, type Lens, removeAt } from "@/lib/ui/staff/lens";
import { Card, Notice } from "@/lib/ui/staff/surfaces";
import { type Config, MAX_PICTURES, type Picture } from "./config";
import { type Deck, DECKS, shapeOf } from "./decks";
import { faceNames } from "./face-names";
import { ownFaces, PACK } from "./faces";
import { BONUS_PER_SECOND, POINTS_PER_PAIR, SECONDS } from "./fixed";

const AUDIENCES = [
  { from: 0, to: 4, suits: "For the very young, or a long queue" },
  { from: 5, to: 10, suits: "For most crowds" },
  { from: 11, to: 17, suits: "Hard to finish" },
  { from: 18, to: Infinity, suits: "A race for pairs" },
];

function DeckChoice({ deck, field }: { deck: Deck; field: Lens<Deck> }): ReactNode {
  const { columns, rows, pairs } = shapeOf(deck);
  const screen = columns === rows ? "any screen" : columns > rows ? "landscape" : "portrait";
  return (
    <label className="flex cursor-pointer items-center gap-2.5 rounded-lg border border-line px-3 py-2 has-checked:border-brand has-checked:bg-brand-soft">
      <input
        type="radio"
        name={field.path}
        checked={field.value === deck}
        onChange={() => field.set(deck)}
      />
      <span>
        <span className="block font-bold">
          {columns} × {rows}{" "}
        </span>
        <span className="text-[0.8125rem] text-muted">
          {pairs} pairs, {screen}
        </span>
      </span>
    </label>
  );
}

export function Settings({ game }: EditorProps<Config>): ReactNode {
  return (
    <Card
      title="Deck"
      description={`Columns by rows. Default: 4 × 4. Every game lasts ${SECONDS} s, a pair earns ${POINTS_PER_PAIR}, and a cleared board earns ${BONUS_PER_SECOND} for each second left.`}
    >
      {AUDIENCES.map(({ from, to, suits }) => (
        <fieldset key={suits}>
          <legend className="mb-1 font-semibold">{suits}</legend>
          <div className="grid grid-cols-[repeat(auto-fill,minmax(10.5rem,1fr))] gap-2">
            {DECKS.filter((deck) => shapeOf(deck).pairs >= from && shapeOf(deck).pairs <= to).map(
              (deck) => (
                <DeckChoice key={deck} deck={deck} field={game.at("deck")} />
              ),
            )}
          </div>
        </fieldset>
      ))}
    </Card>
  );
}

function useUploads(pictures: Lens<Picture[]>): {
  busy: boolean;
  errors: string[];
  upload(files: File[]): Promise<void>;
} {
  const [busy, setBusy] = useState(false);
  const [errors, setErrors] = useState<string[]>([]);

  async function upload(files: File[]): Promise<void> {
    const room = MAX_PICTURES - pictures.value.length;
    setBusy(true);
    setErrors(
      files.length > room
        ? [
            `A game takes at most ${MAX_PICTURES} pictures, so ${files.length - room} could not be added.`,
          ]
        : [],
    );
    for (const file of files.slice(0, room)) {
      try {
        append(pictures, { image: (await uploadImage(file)).url });
      } catch (error) {
        setErrors((before) => [...before, (error as Error).message]);
      }
    }
    setBusy(false);
  }

  return { busy, errors, upload };
}

function PictureRow({ pictures, index }: { pictures: Lens<Picture[]>; index: number }): ReactNode {
  const picture = itemsOf(pictures)[index]!;
  const [problem] = useProblems(picture.path);
  return (
    <li className="flex items-start gap-2">
      <img
        src={picture.value.image}
        alt=""
        className="size-14 rounded-lg border border-line object-contain"
      />
      <TextField
        label={`Name of picture ${index + 1}`}
        hideLabel
        optional
        placeholder="What it shows"
        hint={problem?.warning && problem.message}
        field={picture.at("name")}
      />
      <IconButton
        label={`Remove picture ${index + 1}`}
        icon={Trash2}
        onClick={() => removeAt(pictures, index)}
      />
    </li>
  );
}

function mixOf(own: number, pairs: number): string {
  if (own === 0) return `Each attempt is dealt ${pairs} faces of the built-in pack.`;
  if (own >= pairs) return `Each attempt is dealt ${pairs} of your pictures.`;
  return `This deck has ${pairs} pairs: ${own} from your pictures and ${pairs - own} from the built-in pack.`;
}

export function Content({ game }: EditorProps<Config>): ReactNode {
  const pictures = game.at("pictures");
  const { busy, errors, upload } = useUploads(pictures);
  const own = ownFaces(game.value).length;
  const { pairs } = shapeOf(game.value.deck);
  return (
    <>
      <Card
        title="Your pictures"
        description="They replace the built-in faces. Square ones that differ at a glance work best."
        actions={
          <label
            className={buttonClass(
              "primary",
              "relative cursor-pointer outline-offset-2 outline-brand has-focus-visible:outline-2",
            )}
          >
            <ImagePlus aria-hidden className="size-4" />
            {busy ? "Uploading…" : "Upload pictures"}
            <input
              type="file"
              multiple
              accept={IMAGE_TYPES}
              disabled={busy}
              className="sr-only"
              onChange={({ target }) => {
                void upload([...(target.files ?? [])]);
                target.value = "";
              }}
            />
          </label>
        }
      >
        <Notice>{mixOf(own, pairs)}</Notice>
        {errors.map((error, index) => (
          <Notice key={index} tone="bad">
            {error}
          </Notice>
        ))}
        <ul className="grid gap-x-6 gap-y-3 empty:hidden @xl:grid-cols-2">
          {pictures.value.map((_, index) => (
            <PictureRow key={index} pictures={pictures} index={index} />
          ))}
        </ul>
      </Card>
      {own < pairs && (
        <Card title="The built-in pack">
          <div className="grid grid-cols-8 gap-1.5 @xl:grid-cols-12">
            {PACK.map(({ image, text }) => (
              <img
                key={image}
                src={image}
                alt={faceNames[text!].en}
                className="aspect-square w-full rounded-lg"
              />
            ))}
          </div>
        </Card>
      )}
    </>
  );
}
