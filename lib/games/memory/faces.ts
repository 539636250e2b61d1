import { range, uniqBy } from "es-toolkit";
import { perConfig } from "@/lib/engine/per-config";
import type { Random } from "@/lib/engine/random";
import type { Config, Picture } from "./config";
import { shapeOf } from "./decks";
import { type FaceName, faceNames } from "./face-names";

export interface Face extends Picture {
  /** The text that names a built-in face. */
  text?: FaceName;
}

export const PACK: Face[] = (Object.keys(faceNames) as FaceName[]).map((text) => ({
  image: `/packs/memory/${text.split(".").at(-1)}.svg`,
  text,
}));

export const ownFaces = ({ pictures }: Config): Face[] => uniqBy(pictures, ({ image }) => image);

/** Every face that could be dealt, each once, with the game's own first. */
export const facesOf = perConfig((game: Config): Face[] =>
  uniqBy([...game.pictures, ...PACK], ({ image }) => image),
);

/** For each card, the position of its face in `facesOf`. */
export function deal(game: Config, random: Random): number[] {
  const own = ownFaces(game).length;
  const chosen = [
    ...random.shuffle(range(own)),
    ...random.shuffle(range(own, facesOf(game).length)),
  ].slice(0, shapeOf(game.deck).pairs);
  return random.shuffle([...chosen, ...chosen]);
}
