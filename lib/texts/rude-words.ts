import ar from "naughty-words/ar.json" with { type: "json" };
import de from "naughty-words/de.json" with { type: "json" };
import en from "naughty-words/en.json" with { type: "json" };
import es from "naughty-words/es.json" with { type: "json" };
import fr from "naughty-words/fr.json" with { type: "json" };
import pt from "naughty-words/pt.json" with { type: "json" };
import tr from "naughty-words/tr.json" with { type: "json" };
import type { Language } from "./catalogue";

export const RUDE_WORDS: Record<Language, string[]> = { en, es, de, fr, pt, tr, ar };
