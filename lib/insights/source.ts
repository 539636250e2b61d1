export const UTM_TAGS = ["utm_source", "utm_medium", "utm_campaign"];

/** The server entry puts the source of a page's link here, for the page's action. */
export const SOURCE_HEADER = "x-playbooth-source";

/** A link's `utm_` tags as one name, such as "newsletter / email". Empty for a link without any. */
export function sourceIn(query: URLSearchParams): string {
  const tags = UTM_TAGS.map((tag) => query.get(tag)?.replace(/\p{C}/gu, "").trim().toLowerCase());
  return tags.filter(Boolean).join(" / ").slice(0, 100).toWellFormed();
}
