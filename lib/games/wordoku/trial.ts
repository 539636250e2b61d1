import { trialOf } from "../number-grid/testing/trial";

export const trial = trialOf((size) => ({ kind: "wordoku", word: "Chemistry".slice(0, size) }));
