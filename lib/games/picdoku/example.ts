import type { z } from "zod";
import type { config } from "./config";

export const example = {
  name: "Picnic picdoku",
  subtitle: "Six pictures, and a place for every one. A puzzle for all ages.",
  game: {
    kind: "picdoku",
    targetMinutes: 5,
    givens: "..51242...5...62....15...5...26423..",
  } satisfies z.input<typeof config>,
};
