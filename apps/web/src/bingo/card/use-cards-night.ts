import { browserStore } from '@parlour/client';
import type { LinkedCard } from '@parlour/engine/internal/bingo';
import { useEffect, useState } from 'react';
import { listVisits } from '../../rooms/visits.ts';
import { IS_STATIC_HOST } from '../../shell/site.ts';
import type { CardsNight } from './cards-night.ts';

type Finding = CardsNight | 'none' | 'unreached';

/** How long the card waits for a server, and how soon one that is away is asked again. */
const PATIENCE_MS = 1500;

/** The night in which this device may judge a card, kept up to date. */
export function useCardsNight(card: LinkedCard): Finding | 'looking' {
  const [found, setFound] = useState<Finding | 'looking'>('looking');
  useEffect(() => {
    let isWanted = true;
    let timer = setTimeout(() => setFound('unreached'), PATIENCE_MS);
    async function look(): Promise<void> {
      const finding = await findNight(card);
      if (!isWanted) return;
      clearTimeout(timer);
      setFound(finding);
      if (finding === 'unreached') timer = setTimeout(() => void look(), PATIENCE_MS);
    }
    void look();
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  }, [card]);
  useEffect(() => (typeof found === 'object' ? found.follow() : undefined), [found]);
  return found;
}

/** Cards are used again, so of several nights with their series it is the one used last. */
async function findNight(card: LinkedCard): Promise<Finding> {
  const visits = IS_STATIC_HOST ? [] : await listVisits();
  const findings = await Promise.all([
    lookHere(card).catch(() => undefined),
    ...visits
      .filter(({ game, closed }) => game === 'bingo' && !closed)
      .map((visit) =>
        import('./in-room.ts').then(
          ({ lookInRoom }) => lookInRoom(visit, card),
          () => 'unreached' as const,
        ),
      ),
  ]);
  const nights = findings.filter((finding) => typeof finding === 'object');
  const [latest] = nights.sort((a, b) => b.at.localeCompare(a.at));
  return latest ?? (findings.includes('unreached') ? 'unreached' : 'none');
}

/** A night's rules are loaded only by a browser that holds one, so their folder is named here. */
async function lookHere(card: LinkedCard): Promise<CardsNight | undefined> {
  if ((await browserStore.list('bingo-night/playing')).length === 0) return undefined;
  return (await import('./on-device.ts')).lookOnDevice(card);
}
