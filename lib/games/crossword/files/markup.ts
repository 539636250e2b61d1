import { decodeHTMLStrict } from "entities";
import type { SheetClue } from "./sheet";

// Named one by one, since a clue may well say "<blank>" or "x < y".
const FORMATTING = /<\/?(b|i|u|s|em|strong|sub|sup|strike|img)(\s[^<>]*)?\/?>/gi;
const WRAPPING = /<\/?(span|a|font|big|small)(\s[^<>]*)?\/?>|<!\[CDATA\[|\]\]>/gi;
const BREAKS = /<\/?(br|p|div)(\s[^<>]*)?\/?>/gi;

export const plainText = (html = ""): string =>
  decodeHTMLStrict(html.replace(BREAKS, "\n").replace(FORMATTING, "").replace(WRAPPING, ""));

export const clueText = (html = ""): Pick<SheetClue, "text" | "formatted"> => ({
  text: plainText(html),
  formatted: html.search(FORMATTING) >= 0,
});
