import { useDraft } from '@parlour/client/internal/screens';
import { parseCardLink, type LinkedCard } from '@parlour/engine/internal/bingo';
import { say, t } from '@parlour/messages';
import { lazy, useMemo, useSyncExternalStore, type ReactNode } from 'react';
import { useQuery } from '../../shell/address.ts';
import { useSection } from '../../shell/use-section.ts';
import { ButtonLink } from '../../ui/button.tsx';
import { DeadEnd } from '../../ui/dead-end.tsx';
import { Loading } from '../../ui/loading.tsx';
import { PlayedCard } from './played-card.tsx';
import { useCardsNight } from './use-cards-night.ts';
import { placeOf } from './use-marks.ts';

const JudgedCard = lazy(async () => ({ default: (await import('./judged-card.tsx')).JudgedCard }));

/** What a card's link or QR code opens. Opening it changes nothing. */
export function CardScreen(): ReactNode {
  const query = useQuery().toString();
  const link = query + useSyncExternalStore(followFragment, () => location.hash);
  const card = useMemo(() => parseCardLink(link), [link]);
  useSection('/bingo');
  if (card.ok) return <ScannedCard key={link} card={card.value} />;
  return (
    <DeadEnd
      tiles="???"
      title={t('web.card.bad-link')}
      cause={say(card.problem)}
      advice={t('web.card.bad-link-advice')}
    >
      <ButtonLink href="/bingo/night">{t('web.page.night')}</ButtonLink>
    </DeadEnd>
  );
}

/** A whole link that is pasted over a cut one may differ in nothing else, and loads no page. */
function followFragment(listener: () => void): () => void {
  addEventListener('hashchange', listener);
  return () => removeEventListener('hashchange', listener);
}

function ScannedCard({ card }: { card: LinkedCard }): ReactNode {
  const found = useCardsNight(card);
  // A host may play too.
  const [isPlaying, setPlaying] = useDraft(`${placeOf(card)}/playing`, false);
  if (found === 'looking') return <Loading />;
  const mayJudge = typeof found === 'object';
  if (mayJudge && !isPlaying)
    return <JudgedCard card={card} night={found} onPlay={() => setPlaying(true)} />;
  return (
    <PlayedCard
      card={card}
      isWaiting={found === 'unreached'}
      onJudge={mayJudge ? () => setPlaying(false) : undefined}
    />
  );
}
