import { createContext, use } from "react";
import type { Screen, Stage } from "@/lib/screens/screen";
import type { Translate } from "@/lib/texts/catalogue";
import type { PageText } from "@/lib/texts/pages";

export interface Page {
  stage: Stage;
  screen: Screen;
  t: Translate<PageText>;
}

export const PageContext = createContext<Page | undefined>(undefined);

export const usePage = (): Page => use(PageContext)!;
