import { useSyncExternalStore } from "react";
import type { Language } from "@/lib/texts/catalogue";

const formats = new Map<string, Intl.DateTimeFormat>();

function formatFor(language: Language, inBrowser: boolean): Intl.DateTimeFormat {
  const key = `${language} ${inBrowser}`;
  const format =
    formats.get(key) ??
    new Intl.DateTimeFormat(language, {
      weekday: "short",
      day: "numeric",
      month: "short",
      hour: "numeric",
      minute: "2-digit",
      ...(!inBrowser && { timeZone: "UTC", timeZoneName: "short" }),
    });
  formats.set(key, format);
  return format;
}

const neverChanges = () => (): void => {};

/** Words a moment in the player's own time zone. The server cannot know that, and says UTC. */
export function useLocalTime(language: Language): (moment: number | string) => string {
  const inBrowser = useSyncExternalStore(
    neverChanges,
    () => true,
    () => false,
  );
  return (moment) => formatFor(language, inBrowser).format(new Date(moment));
}
