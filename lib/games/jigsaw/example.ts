import type { z } from "zod";
import type { config } from "./config";

export const example = {
  name: "Balloons over the harbour",
  subtitle: "Twenty pieces. How fast can you put the picture together?",
  game: {
    kind: "jigsaw",
    image: "/packs/jigsaw/harbour.svg",
    columns: 5,
    rows: 4,
  } satisfies z.input<typeof config>,
};
