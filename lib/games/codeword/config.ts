import { z } from "zod";
import { gridFields } from "../letter-grid/config";

export const config = z.strictObject({ kind: z.literal("codeword"), ...gridFields });

export type Config = z.output<typeof config>;
