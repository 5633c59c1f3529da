import type { Deck } from '@parlour/engine/internal/bingo';
import { countInPlay, type NightView } from '@parlour/engine/internal/night';
import { list, t } from '@parlour/messages';
import { useEffect, useState, type ReactNode } from 'react';
import { Notice } from '../../../../ui/notice.tsx';
import { listMedia } from '../../../decks/media.ts';
import { Outlook } from '../../plan/outlook.tsx';

const MOST_NAMED = 6;

/** Before a deck's game: how it will go, and the songs that this device cannot play. */
export function Readiness({ view }: { view: NightView }): ReactNode {
  const missing = useMissingSongs(view.host!.deck!);
  const [cards, more] = [countInPlay(view), missing.length - MOST_NAMED];
  const songs = [
    ...missing.slice(0, MOST_NAMED),
    more > 0 && t('web.night.claim.more', { count: more }),
  ];
  return (
    <>
      {missing.length > 0 && !view.noCaller && (
        <Notice>
          {t('web.night.deck.songs-missing', { count: missing.length, songs: list(songs) })}
        </Notice>
      )}
      {cards > 0 && <Outlook game={view} cards={cards} />}
    </>
  );
}

function useMissingSongs(deck: Deck): string[] {
  const [kept, setKept] = useState<readonly string[]>();
  useEffect(() => {
    // The deck's file may be opened in another tab meanwhile.
    const look = (): void => void listMedia().then(setKept, () => setKept([]));
    look();
    addEventListener('focus', look);
    return () => removeEventListener('focus', look);
  }, []);
  return deck.items.flatMap(({ face, song }) =>
    song && kept?.includes(song.file) === false ? face : [],
  );
}
