import { titleOfDeck, type Deck } from '@parlour/engine/internal/bingo';
import { t } from '@parlour/messages';

export function nameDeck(deck: Deck): string {
  return titleOfDeck(deck) || t('screen.decks.untitled');
}

/** Such as "36 pictures". */
export function describeItems({ items }: Deck): string {
  const kinds = new Set(
    items.map(({ song, picture, questions }) =>
      song ? 'songs' : picture ? 'pictures' : questions ? 'answers' : 'words',
    ),
  );
  const [kind = 'words'] = kinds.size === 1 ? kinds : [];
  return t('web.decks.count', { kind, count: items.length });
}
