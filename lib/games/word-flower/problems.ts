import { compact } from "es-toolkit";
import type { Problem } from "@/lib/engine/game";
import type { Language } from "@/lib/texts/catalogue";
import { graphemesOf } from "../puzzles/letters";
import { nameWords } from "../words/name-words";
import type { Config } from "./config";
import { type Fault, faultOf, type Flower, hasSevenLetters, MIN_LENGTH, PETALS } from "./flower";
import { wordListOf } from "./word-list";

const FAULTS: [Fault, string][] = [
  ["short", `Shorter than ${MIN_LENGTH} letters`],
  ["letters", "With letters that the flower lacks"],
  ["centre", "Without the centre letter"],
];

function flowerProblems({ centre, petals }: Flower): Problem[] {
  if (graphemesOf(centre).length !== 1)
    return [{ path: "centre", message: "Choose one letter for the centre, or generate a puzzle." }];
  if (petals.length !== PETALS || !hasSevenLetters([centre, ...petals]))
    return [{ path: "letters", message: "Choose six different letters, none of them the centre." }];
  return [];
}

export function problems(game: Config, language: Language): Problem[] {
  const { flower, words, misfits } = wordListOf(game, language);
  const broken = flowerProblems(flower);
  if (broken.length) return broken;

  const misfitMessages = FAULTS.map(([fault, label]) => {
    const faulty = misfits.filter(({ letters }) => faultOf(letters, flower) === fault);
    const names = nameWords(faulty.map(({ written }) => written));
    return faulty.length > 0 && `${label}: ${names}. Mend or remove each.`;
  });
  const lacksFullWord = ![...words.values()].some(({ usesAll }) => usesAll);
  return compact([
    ...misfitMessages,
    lacksFullWord && "List at least one word that uses all seven letters.",
  ]).map((message) => ({ path: "words", message }));
}
