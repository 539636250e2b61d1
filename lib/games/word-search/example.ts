import type { z } from "zod";
import type { config } from "./config";

export const example = {
  name: "A day at the beach",
  subtitle: "Ten things from the seaside are hiding in the letters.",
  game: {
    kind: "word-search",
    targetMinutes: 5,
    grid: [
      "EUVKPEBBLE",
      "LGMYSSDNIA",
      "TIALRPIHCB",
      "SCLLEHSAES",
      "APSVPIIICT",
      "CCDLFEEMRL",
      "DRORPNAVEE",
      "NDALOSARAP",
      "ATBBJVREMW",
      "SURFBOARDA",
    ].map((row) => [...row]),
    words: [
      "Crab",
      "Dolphin",
      "Ice cream",
      "Parasol",
      "Pebble",
      "Sandcastle",
      "Seashell",
      "Starfish",
      "Surfboard",
      "Wave",
    ],
  } satisfies z.input<typeof config>,
};
