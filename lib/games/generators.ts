import type { Generator } from "@/lib/engine/generator";

/** Only kinds whose content can be generated have a line here. */
export const generators: Record<string, () => Promise<{ generator: Generator }>> = {};
