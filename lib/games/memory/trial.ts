import fc from "fast-check";
import type { Trial } from "../testing/trial";
import type { Config } from "./config";
import { DECKS } from "./decks";
import type { Move, State } from "./rules";

const unmatchedCards = ({ cards, found }: State) =>
  [...cards.keys()].filter((card) => !found.includes(cards[card]!));

export const trial: Trial<Config, State, Move> = {
  documents: fc.record({
    kind: fc.constant("memory"),
    deck: fc.constantFrom(...DECKS),
    pictures: fc.array(fc.nat(5).map((number) => ({ image: `/assets/${number}.webp` }))),
  }),

  moves(_, state) {
    const unmatched = unmatchedCards(state);
    const pair = unmatched.filter((card) => state.cards[card] === state.cards[unmatched[0]!]);
    return [...pair, ...pair, unmatched.at(-1)!, 0, state.cards.length].map((card) => ({
      type: "flip",
      card,
    }));
  },

  secrets: () => [],

  twin(config, state) {
    const hidden = unmatchedCards(state).filter((card) => !state.turned.includes(card));
    const cards = state.cards.map((face, card) =>
      hidden.includes(card) ? state.cards[hidden.at(hidden.indexOf(card) - 1)!]! : face,
    );
    return { config, state: { ...state, cards } };
  },
};
