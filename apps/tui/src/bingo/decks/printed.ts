// What has been printed of each deck here, so that more cards and a night keep to the same series.
import { fieldsOf } from '@parlour/engine';
import type { DeckGame } from '@parlour/engine/internal/bingo';
import { drafts } from '../../storage/drafts.ts';

export interface Printed {
  readonly series: string;
  /** How many, from the first on. */
  readonly cards: number;
}

export function printedOf({ format }: DeckGame): Printed | undefined {
  const { series, cards } = fieldsOf(drafts.get(`decks/printed/${format}`));
  return typeof series === 'string' && typeof cards === 'number' ? { series, cards } : undefined;
}

export function keepPrinted(game: DeckGame, { series, cards }: Printed): void {
  const most = Math.max(cards, printedOf(game)?.cards ?? 0);
  drafts.set(`decks/printed/${game.format}`, { series, cards: most });
}
