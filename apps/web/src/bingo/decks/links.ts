/** What stands before a packed deck. It is a fragment, which a browser sends to no server. */
export const LINK_START = '#deck=';

export function pageOfDeck(id: string): string {
  return `/bingo/decks?deck=${encodeURIComponent(id)}`;
}
