import { phrase, type Words } from '@parlour/messages';

// Apart from the games' registrations, which a page that only lists rooms has no use for.

/** A room's title, from the name that its game gives it. Any other game's name is its title. */
export function titleOfRoom(game: string, name: string): Words {
  if (game === 'bingo') return name || phrase('night.untitled');
  if (game !== 'duel') return name;
  return name ? phrase('room.duel-with', { name }) : phrase('room.duel-waiting');
}
