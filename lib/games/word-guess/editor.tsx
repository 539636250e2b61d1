import { type ReactNode, useState } from "react";
import type { EditorProps } from "@/lib/ui/staff/editor";
import { SliderField, SwitchField, TextField } from "@/lib/ui/staff/fields";
import { Card, Notice } from "@/lib/ui/staff/surfaces";
import { lettersOf } from "../puzzles/letters";
import { hasDictionary } from "../words/has-dictionary";
import { Warnings } from "../words/list-editor";
import { SourcePanel } from "../words/source-editor";
import { type Config, isAnswerLength, LENGTH, TRIES } from "./config";

export function Settings({ game }: EditorProps<Config>): ReactNode {
  return (
    <>
      <Notice>
        Players get {TRIES} tries. There are no points: fewer tries rank higher, and then less time.
      </Notice>
      <Card title="After a miss">
        <SwitchField
          label="Reveal the answer"
          hint="Leave it off when there is a prize or a second attempt, since anyone could then learn the word by losing. Default: off."
          field={game.at("revealAnswer")}
        />
      </Card>
    </>
  );
}

export function Content({ game, language, generate }: EditorProps<Config>): ReactNode {
  const answer = game.at("answer");
  const { length } = lettersOf(answer.value, language);
  const [size, setSize] = useState<number | undefined>(
    isAnswerLength(length) ? length : LENGTH.default,
  );
  const guesses = hasDictionary(language)
    ? "Guesses must be in the dictionary, but the answer need not be."
    : "This language has no dictionary, so any guess is accepted.";
  return (
    <>
      <Card title="The word">
        <TextField
          label="Answer"
          hint={`${LENGTH.min} to ${LENGTH.max} letters. ${guesses}`}
          autoComplete="off"
          field={answer}
        />
        <Warnings path={answer.path} />
      </Card>
      <SourcePanel
        {...{ generate, language }}
        order={{ size }}
        replaces={Boolean(answer.value)}
        description="Picks an everyday word."
      >
        <SliderField
          label="Letters"
          field={{ value: size, set: setSize, path: "size" }}
          range={LENGTH}
        />
      </SourcePanel>
    </>
  );
}
