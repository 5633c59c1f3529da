import { parseCardLink, type LinkedCard } from '@parlour/engine/internal/bingo';
import { say, t } from '@parlour/messages';
import { lazy, useMemo, type ReactNode } from 'react';
import { useQuery } from '../../shell/address.ts';
import { useSection } from '../../shell/use-section.ts';
import { ButtonLink } from '../../ui/button.tsx';
import { DeadEnd } from '../../ui/dead-end.tsx';
import { Loading } from '../../ui/loading.tsx';
import { PlainCard } from './plain-card.tsx';
import { useCardsNight } from './use-cards-night.ts';

const JudgedCard = lazy(async () => ({ default: (await import('./judged-card.tsx')).JudgedCard }));

/** What a printed card's QR code opens. Opening it changes nothing. */
export function CardScreen(): ReactNode {
  const query = useQuery().toString();
  const card = useMemo(() => parseCardLink(query), [query]);
  useSection('/bingo');
  if (card.ok) return <ScannedCard key={query} card={card.value} />;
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

function ScannedCard({ card }: { card: LinkedCard }): ReactNode {
  const found = useCardsNight(card);
  if (found === 'looking') return <Loading />;
  if (found === 'none' || found === 'unreached')
    return <PlainCard card={card} isWaiting={found === 'unreached'} />;
  return <JudgedCard card={card} night={found} />;
}
