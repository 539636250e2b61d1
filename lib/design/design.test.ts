import { existsSync } from "node:fs";
import { expect, test } from "vitest";
import { LANGUAGES } from "@/lib/texts/catalogue";
import { pageTexts } from "@/lib/texts/pages";
import { safeHtml } from "./html";
import { assetsOf, contrast, textOn } from "./look";
import { THEMES } from "./themes";

test.each(Object.entries(THEMES))(
  "the %s theme is readable, and has its whole pack",
  (theme, { colours }) => {
    for (const text of [colours.ink, colours.brand, colours.warning])
      expect(contrast(text, colours.surface)).toBeGreaterThan(4.5);
    expect(contrast(textOn(colours.page), colours.pageEnd)).toBeGreaterThan(4.5);
    expect(
      Object.values(assetsOf({ theme, assets: {} })).filter(
        (path) => path && existsSync(`public${path}`),
      ),
    ).toHaveLength(4);
  },
);

test("rules keep their text and links, and lose whatever could run", () => {
  const hostile =
    '<p onclick="x()" style="color:red">Hi<script>x()</script><iframe src="/"></iframe><a href="javascript:x()">a</a><svg onload="x()"/></p>';
  expect(safeHtml(hostile)).toBe('<p>Hi<a target="_blank" rel="noopener noreferrer">a</a></p>');
  expect(safeHtml("1 < 2\n3")).toBe("1 &lt; 2<br />3");
});

test("every translation of a page's text keeps its placeholders", () => {
  const placeholders = (text) => (text.match(/\{\w+\}/g) ?? []).sort();
  for (const text of Object.values(pageTexts))
    for (const language of LANGUAGES)
      expect(placeholders(text[language])).toEqual(placeholders(text.en));
});
