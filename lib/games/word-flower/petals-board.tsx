import type { ReactNode } from "react";
import { Key } from "../words/key-board";

interface Props {
  centre: string;
  centreLabel: string;
  petals: string[];
  /** For each petal, its place on the ring. */
  places: number[];
  onLetter(letter: string): void;
}

const SIXTH_OF_TURN = 60;

export function Petals({ centre, centreLabel, petals, places, onLetter }: Props): ReactNode {
  return (
    <div className="pb-flower relative mx-auto mt-3 aspect-square w-[clamp(14rem,38svh,19rem)] max-w-full text-3xl">
      <Key
        aria-label={centreLabel}
        className="absolute! inset-[35%] z-10 rounded-full bg-brand text-on-brand shadow-key"
        onClick={() => onLetter(centre)}
      >
        {centre}
      </Key>
      {petals.map((letter, at) => {
        const angle = places[at]! * SIXTH_OF_TURN;
        return (
          <div
            key={letter}
            className="absolute inset-[35%] transition-transform duration-500"
            style={{ transform: `rotate(${angle}deg) translateY(-116%)` }}
          >
            <Key
              className="size-full rotate-45 rounded-[50%] rounded-tl-lg bg-brand/15 hover:bg-brand/25"
              onClick={() => onLetter(letter)}
            >
              <span
                className="transition-[rotate] duration-500"
                style={{ rotate: `${-angle - 45}deg` }}
              >
                {letter}
              </span>
            </Key>
          </div>
        );
      })}
    </div>
  );
}
