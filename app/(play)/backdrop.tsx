import type { ReactNode } from "react";
import { type Design, design as designSchema } from "@/lib/campaigns/document/design";
import { styleOf } from "@/lib/design/look";
import { directionOf, type Language } from "@/lib/texts/catalogue";

interface Props {
  design?: Design;
  language?: Language;
  children: ReactNode;
}

/** Dresses a page in a campaign's theme and its own CSS. */
export function Backdrop({
  design = designSchema.parse({}),
  language = "en",
  children,
}: Props): ReactNode {
  return (
    <div
      lang={language}
      dir={directionOf(language)}
      style={styleOf(design)}
      className="pb-page min-h-dvh text-on-page antialiased print:bg-white! print:bg-none!"
    >
      {/* The schema refuses tags. As a second guard, `<` before a letter or slash becomes its CSS escape. */}
      {design.css && (
        <style
          dangerouslySetInnerHTML={{ __html: design.css.replace(/<(?=[a-z/!])/gi, "\\3c ") }}
        />
      )}
      {children}
    </div>
  );
}
