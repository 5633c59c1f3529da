// The questions that the decks' screens ask. Each leads back to them with its news.
import type { SavedDeck } from '@parlour/client/internal/decks';
import { unwrap } from '@parlour/engine';
import { errorOf } from '@parlour/engine/internal/shared';
import { list, phrase, say, t } from '@parlour/messages';
import type { ReactElement } from 'react';
import { Ask } from '../../screen/dialogs.tsx';
import { typedPath } from '../night/host/ask-file.tsx';
import { DeckEditor } from './DeckEditor.tsx';
import { saveDeck, shelf } from './library.ts';
import { leaveNews } from './news.ts';
import { openDeck } from './source.ts';
import { chooseCards } from './use-cards.ts';

/** Names a new deck, and goes on to its items. */
export function askTitle(): ReactElement {
  return (
    <Ask
      title={t('terminal.decks.new')}
      question={t('terminal.decks.ask-title')}
      suggestion={t('terminal.decks.usual-title')}
      draft="decks/title"
      submit={async (title, { replace }) => {
        const saved = unwrap(await shelf.add({ title, items: [] }));
        leaveNews(undefined, saved.id);
        chooseCards({ size: 0 });
        replace(<DeckEditor known={{ name: saved.id, deck: saved.deck, saved }} />);
      }}
    />
  );
}

export function askNewTitle(saved: SavedDeck): ReactElement {
  return (
    <Ask
      title={t('terminal.decks.title')}
      question={t('terminal.decks.ask-title')}
      suggestion={saved.deck.title}
      draft={`decks/${saved.id}/title`}
      submit={async (title, { back }) => {
        const renamed = unwrap(await shelf.replace(saved, { ...saved.deck, title }));
        leaveNews(renamed.notice && say(renamed.notice), renamed.saved.id);
        back();
      }}
    />
  );
}

/** Saves the deck of a file or a link. */
export function askSource(): ReactElement {
  return (
    <Ask
      title={t('terminal.decks.title')}
      question={t('terminal.decks.ask-source')}
      hint={t('terminal.decks.source-hint')}
      draft="decks/source"
      submit={async (typed, { back }) => {
        if (typed === '' || typed === '-') {
          throw errorOf('no-deck', phrase('terminal.decks.source-hint'));
        }
        // A terminal quotes the name of a file that is dropped on it.
        const source = typed.replace(/^(['"])(.*)\1$/, '$2');
        const { deck, media, notes } = await openDeck(
          /^~/.test(source) ? typedPath(source) : source,
        );
        const { saved } = await saveDeck(deck, media());
        leaveNews(say(list(notes, ' ')), saved.id);
        chooseCards({ size: 0 });
        back();
      }}
    />
  );
}
