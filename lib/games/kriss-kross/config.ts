import { z } from "zod";
import { gridFields } from "../letter-grid/config";

export const config = z.strictObject({ kind: z.literal("kriss-kross"), ...gridFields });

export type Config = z.output<typeof config>;
