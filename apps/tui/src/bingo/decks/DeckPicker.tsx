import {
  deckShapeOf,
  fingerprintOf,
  type DeckGame,
  type Formatted,
} from '@parlour/engine/internal/bingo';
import { t } from '@parlour/messages';
import type { ReactElement } from 'react';
import { useNavigation, type Navigation } from '../../screen/navigation.ts';
import { DeckBrowser } from './DeckBrowser.tsx';
import { DeckEditor } from './DeckEditor.tsx';
import { idOf, readLibrary, type Library } from './library.ts';
import { leaveNews } from './news.ts';
import { chooseCards } from './use-cards.ts';

/** Acts on the choice, and moves on: with `back`, or with `replaceOpener` for another screen. */
type OnPick = (game: DeckGame, navigation: Navigation) => unknown;

/**
 * The screen on which any other has a deck and its cards chosen. It starts from the `present` game,
 * if that has a deck. Import it on demand.
 */
export async function pickDeck(
  present: Formatted | undefined,
  onPick: OnPick,
): Promise<ReactElement> {
  const library = await readLibrary();
  const shape = deckShapeOf(present?.format);
  const known = library.decks.find(({ deck }) => fingerprintOf(deck) === shape?.fingerprint);
  if (known && shape) {
    leaveNews(undefined, idOf(known));
    chooseCards({ size: shape.size, free: shape.free });
  }
  return <DeckPicker library={library} onPick={onPick} />;
}

function DeckPicker({ library, onPick }: { library: Library; onPick: OnPick }): ReactElement {
  const navigation = useNavigation();
  return (
    <DeckBrowser
      title={t('terminal.decks.pick-title')}
      library={library}
      help={[
        t('terminal.decks.help.what'),
        t('terminal.decks.help.making', { create: 'n', open: 'o' }),
      ]}
      keys={({ known, game }) => ({
        main: [
          game !== undefined && {
            keys: ['enter'],
            does: t('terminal.pattern.key.pick'),
            run: () => onPick(game, navigation),
          },
          {
            keys: ['e'],
            does: t('terminal.decks.key.edit'),
            run: () => navigation.open(<DeckEditor known={known} />),
          },
        ],
      })}
    />
  );
}
