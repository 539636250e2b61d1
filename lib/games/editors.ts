import type { EditorModule } from "@/lib/ui/staff/editor";

export const editors: Record<string, () => Promise<EditorModule>> = {
  "knowledge-quiz": () => import("./knowledge-quiz/editor"),
};
