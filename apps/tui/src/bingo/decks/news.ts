// Only the top screen is mounted, so one that leads back to the decks or the cards leaves its word here.
import { drafts } from '../../storage/drafts.ts';

export const CHOSEN = 'decks/chosen';

let news: string | undefined;

/** What they will say when next shown, with the deck of this id chosen. */
export function leaveNews(text: string | undefined, id?: string): void {
  news = text || undefined;
  if (id !== undefined) drafts.set(CHOSEN, id);
}

export function takeNews(): string | undefined {
  const taken = news;
  news = undefined;
  return taken;
}
