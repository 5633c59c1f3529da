// Apart from the games' registrations, which a page that only lists rooms has no use for.
import { phrase, type Words } from '@parlour/messages';

/** Stands for a duel's opener who gave no name. A name that is given is never blank. */
export const NAMELESS = ' ';

/** A room's title, from the name that its game gives it. Any other game's name is its title. */
export function titleOfRoom(game: string, name: string): Words {
  if (game === 'bingo') return name || phrase('night.untitled');
  if (game !== 'duel') return name;
  if (name === '') return phrase('room.duel-waiting');
  const opponent = name === NAMELESS ? phrase('duel.player', { number: 1 }) : name;
  return phrase('room.duel-with', { name: opponent });
}
