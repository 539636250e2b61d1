import { z } from "zod";
import { gridFields } from "../number-grid/config";

export const config = z.strictObject({ kind: z.literal("sudoku"), ...gridFields });

export type Config = z.output<typeof config>;
