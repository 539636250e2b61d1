import { trialOf } from "../number-grid/testing/trial";

export const trial = trialOf(() => ({ kind: "picdoku" }));
