import { decodeHTML } from "entities";
import sanitize from "sanitize-html";

/** The words of a piece of HTML, and the address of its first picture. */
export function fromHtml(html: string): { text: string; image?: string } {
  let image: string | undefined;
  // Without a sign in their place, lines would run together and 10² would become 102.
  const spaced = html.replace(/<(?:br|\/?(?:p|div|li|td))\b/gi, " $&").replace(/<sup\b/gi, "^$&");
  const bare = sanitize(spaced, {
    allowedTags: [],
    onOpenTag(name, { src }) {
      if (name === "img") image ??= src;
    },
  });
  return { text: decodeHTML(bare).replace(/\s+/g, " ").trim().toWellFormed(), image };
}
