import { LANGUAGE_NAMES, LANGUAGES } from "@/lib/texts/catalogue";
import type { Choice } from "@/lib/ui/staff/fields";
import { useRead } from "../../../../use-action";
import { readSegments } from "../../../segments/actions";

export const LANGUAGE_CHOICES = LANGUAGES.map((value) => ({ value, label: LANGUAGE_NAMES[value] }));

export const choicesOf = (items: { key: string; name: string }[] = []): Choice[] =>
  items.map(({ key, name }) => ({ value: key, label: name }));

export const useSegmentChoices = (): Choice[] =>
  choicesOf(useRead("segments", readSegments, null).data);
