import { deburr } from "es-toolkit";
import type { Row } from "@/lib/engine/reader";

export const ROLES = {
  question: "The question",
  option: "An option",
  options: "Several options",
  answer: "The right answer",
  explanation: "The explanation",
  image: "An image's address",
  seconds: "Seconds to answer",
  unused: "Not imported",
};

export type Role = keyof typeof ROLES;

export interface Heading {
  role: Role;
  /** The number or letter that an answer may name this option by. */
  label?: string;
  /** It says that the option is a wrong one, so the right one stands elsewhere. */
  wrong?: boolean;
  /** It says "answer", which some sheets use for options and others for the right one. */
  vague?: boolean;
}

const ANSWER = "answers?|ans|antwort|respuesta|reponse|resposta|cevap|(?:ال)?إجابة";
const OPTION = "option|opt|choice|alternative?|opcion|opcao|alternativa|choix|secenek|(?:ال)?خيار";
const RIGHT = "correct[aeo]?|correta|certa|right|richtige?|bonne|dogru|الصحيحة";
const WRONG = "wrong|incorrect[ae]?|incorreta|errada|falsche?|mauvaise|yanlis|distractor";
const NOUN = `(?:${ANSWER}|${OPTION})`;
const LABEL = "(?: (?<label>\\d\\d?|[a-l]))?";

const PATTERNS = Object.entries<Heading>({
  "(?:quiz )?(?:questions?|q|prompt|stem|frage|pregunta|pergunta|soru|(?:ال)?سؤال)(?: ?te?xt| title)?|fragetext":
    { role: "question" },
  [`(?:is )?(?:${NOUN} )?(?:${RIGHT})(?: ?${NOUN})?(?: (?:index|number|no|letter|text|\\d))?|(?:answer )?key|answer (?:index|number|letter)|solution|losung|solucion`]:
    { role: "answer" },
  [`(?:${NOUN} )?(?:${WRONG})(?: ?${NOUN})?${LABEL}`]: { role: "option", wrong: true },
  [`(?:${ANSWER})${LABEL}`]: { role: "option", vague: true },
  [`(?:answer )?(?:${OPTION}) ?(?<label>\\d\\d?|[a-l])?(?: text)?|(?<bare>\\d|[a-l])`]: {
    role: "option",
  },
  "(?:answer )?(?:options|choices|alternatives)": { role: "options" },
  "(?:answer )?explanation|(?:general ?)?feedback|rationale|erklarung|explicacion|explication|explicacao|aciklama":
    { role: "explanation" },
  "(?:question )?(?:image|picture|bild|imagen|imagem)(?: (?:link|url|address))?": { role: "image" },
  "time(?: limit)?(?: in)?(?: sec(?:ond)?s?)?|seconds|sekunden|segundos|secondes": {
    role: "seconds",
  },
  "(?:question ?|q)?(?:#|id|no|nr|number|name|type)|category|topic|difficulty|level|points|tags": {
    role: "unused",
  },
}).map(([pattern, heading]) => ({ pattern: new RegExp(`^(?:${pattern})$`), heading }));

/** Without the remarks that templates add, as in "Answer 3 (Optional)" or "Question - max 120". */
const bare = (cell: string): string =>
  deburr(cell.slice(0, 100).replace(/([a-z])([A-Z\d])/g, "$1 $2"))
    .normalize()
    .toLowerCase()
    .replace(/\(.*|\s[-–]\s.*|\n.*/s, "")
    .replace(/([a-z])(\d)/g, "$1 $2")
    .replace(/[\s_.:*?-]+/g, " ")
    .trim();

function headingOf(cell: string): Heading | undefined {
  const words = bare(cell);
  for (const { pattern, heading } of PATTERNS) {
    const match = pattern.exec(words);
    if (match) return { ...heading, label: match.groups?.label ?? match.groups?.bare };
  }
  return undefined;
}

/** What each cell of a header calls its column, where that is a name that we know. */
export function headingsOf(cells: string[]): (Heading | undefined)[] {
  const headings = cells.map(headingOf);
  const options = headings.filter((heading) => heading?.role === "option");
  const vague = options.filter((heading) => heading!.vague);
  const hasOthers = options.length > vague.length || headings.some((h) => h?.role === "options");
  const namesTheRight = ({ label }: Heading): boolean =>
    hasOthers || (!label && vague.filter((other) => !other!.label).length === 1);
  return headings.map((heading) =>
    heading?.vague && namesTheRight(heading) ? { role: "answer" } : heading,
  );
}

/** The options of a question may be words such as "Right" or "A", so one of those is not enough. */
export function isHeader({ cells }: Row): boolean {
  if (cells.length > 100 || cells.some((cell) => cell.endsWith("?") && cell.split(" ").length > 2))
    return false;
  const headings = headingsOf(cells);
  const count = (role: Role): number => headings.filter((each) => each?.role === role).length;
  return count("question") > 0
    ? count("option") + count("options") + count("answer") > 0
    : count("answer") > 0 && headings.filter((each) => each?.label).length > 1;
}

/** Kahoot, Blooket and Quizizz always give the right answer by its number. */
export const isNumberedTemplate = (cells: string[]): boolean =>
  cells.some((cell) => /^correct answer\(s\) ?[-–(\n]/i.test(cell)) ||
  ["question text", "question type", "time in seconds"].every((name) =>
    cells.map(bare).includes(name),
  );
