import sanitize from "sanitize-html";

/** Text, lists, tables, links and images. No script, style, form or frame survives. */
export function safeHtml(html: string): string {
  // Staff who write no tags expect their line breaks to show.
  const marked = /<\w/.test(html) ? html : html.replaceAll("\n", "<br>");
  return sanitize(marked, {
    allowedTags: [
      "p",
      "br",
      "hr",
      "h2",
      "h3",
      "h4",
      "strong",
      "b",
      "em",
      "i",
      "u",
      "s",
      "small",
      "sub",
      "sup",
      "ul",
      "ol",
      "li",
      "blockquote",
      "a",
      "img",
      "table",
      "thead",
      "tbody",
      "tr",
      "th",
      "td",
    ],
    allowedAttributes: {
      a: ["href", "target", "rel"],
      img: ["src", "alt"],
      th: ["colspan", "rowspan"],
      td: ["colspan", "rowspan"],
    },
    allowedSchemes: ["https", "http", "mailto", "tel"],
    transformTags: {
      h1: "h2",
      a: sanitize.simpleTransform("a", { target: "_blank", rel: "noopener noreferrer" }),
    },
  });
}
