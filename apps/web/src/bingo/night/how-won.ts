import { winnersOfPrize, type AnnouncedGame } from '@parlour/engine/internal/night';

/** How a prize came to its winners, for a sentence that has no call to name. */
export function howWon(game: AnnouncedGame, prize: number): 'tied' | 'lot' | 'shared' | 'won' {
  if (game.undrawn?.includes(prize)) return 'tied';
  if (game.outdrawn?.some((claim) => claim.prize === prize)) return 'lot';
  return winnersOfPrize(game, prize).length > 1 ? 'shared' : 'won';
}
