import { fieldsOf } from '@parlour/engine';
import {
  parseRaceConfig,
  RACE_OPTIONS,
  raceInvitation,
  type DeckGame,
  type RaceConfig,
} from '@parlour/engine/internal/bingo';
import type { Address } from '../../play/query.ts';

/** A deck's game, with the query that names it on this device. */
export interface NamedDeck {
  readonly game: DeckGame;
  readonly query: string;
}

/** How races are written in the address, once the deck that it names has been found. */
export function addressWith(named?: NamedDeck): Address<RaceConfig> {
  return {
    options: RACE_OPTIONS,
    texts: named ? ['deck'] : [],
    parseConfig: (input) =>
      parseRaceConfig(named ? { ...named.game, ...fieldsOf(input), deck: named.game.deck } : input),
    invite(config, seed) {
      const { path, options } = raceInvitation(config, seed);
      if (!config.deck) return { path, options };
      // Only its record holds this deck, and a bare address opens the race that was shown last.
      if (config.format !== named?.game.format) return { path, options: {} };
      const deck = Object.fromEntries(new URLSearchParams(named.query));
      return { path, options: { ...deck, ...options } };
    },
  };
}
