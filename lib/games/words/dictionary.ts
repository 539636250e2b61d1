import { deburr, once } from "es-toolkit";
import { isOffensive } from "./offensive";
import { EVERYDAY, FAMILIAR, RARE } from "./word-lists";

// Only rules and generators import this file. Each index is built when it is first asked for.

const inCapitals = (lists: string[][], shape: RegExp): string[] =>
  lists.flatMap((list) =>
    list.filter((word) => shape.test(word) && !isOffensive(word)).map((word) => word.toUpperCase()),
  );

const PLAIN = /^[a-z]{4,}$/;

/** Words of four letters or more that a player can be expected to think of. */
export const familiarWords = once(() => [
  ...new Set(inCapitals([...EVERYDAY, ...FAMILIAR], PLAIN)),
]);

/** Fine to type, but no brand wants one as its word of the day. */
const UNWELCOME = new Set(
  `ABORT ABORTION ABUSE ABUSIVE ADDICT AGONY ALCOHOL ASSAULT ATHEISM ATHEIST ATROCITY BIBLE BIGOT
  BIGOTRY BLOODY BOMB CANCER CATHOLIC CONDOM CORPSE DAMN DEAD DEATH DISEASE DROWN DRUG DRUNK DRUNKEN
  DUMB FAMINE FASCIST FATAL FUNERAL GENOCIDE HATE HELL HEROIN IDIOT IDIOTIC INSANE KIDNAP KILL KILLER
  LESBIAN LUNATIC LUST MORON MURDER MURDERER NAKED OBSCENE ORAL ORIENTAL PERVERSE RACIAL RACISM RACIST
  SCUM SEXIST SLAVE STUPID SUICIDAL SUICIDE TERROR TORTURE UGLY VICTIM VIOLENCE VIOLENT VIRGIN VOMIT
  CANT FRENCH GRAFFITO NUMBEST ROMAN THOU WIVE WONT`.split(/\s+/),
);

/** Plurals and tenses make dull answers. */
const INFLECTED = /([^S]S|[^E]ED|...ING)$/;

/** Words that a puzzle may be built around. */
export const headwords = once(() =>
  inCapitals(EVERYDAY, PLAIN).filter((word) => !INFLECTED.test(word) && !UNWELCOME.has(word)),
);

const guessable = once(() => {
  const words = inCapitals([...EVERYDAY, ...FAMILIAR, ...RARE], /^\p{Ll}{4,8}$/u);
  const accented = words.filter((word) => /[^A-Z]/.test(word));
  return new Set([...words, ...accented.map(deburr)]);
});

/** For four to eight capitals. CAFÉ and CAFE are both words. */
export const isWord = (word: string): boolean => guessable().has(word);
