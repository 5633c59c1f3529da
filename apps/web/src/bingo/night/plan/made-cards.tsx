import {
  formatOf,
  formatSeries,
  printedSeries,
  type Formatted,
} from '@parlour/engine/internal/bingo';
import { t } from '@parlour/messages';
import type { ReactNode } from 'react';
import { useQuery } from '../../../shell/address.ts';
import { ButtonLink } from '../../../ui/button.tsx';
import { Choice } from '../../../ui/form.tsx';
import { Notice } from '../../../ui/notice.tsx';
import { useMadeCards, type MadeCards } from '../../cards/use-made-cards.ts';

/** Offers a new night the cards that were made for its game, and warns of any that will not do. */
export function MadeCardsChoice({ game }: { game: Formatted }): ReactNode {
  const { made, setAside } = useMadeCards();
  const own = made.find(({ format }) => format === game.format);
  const latest = game.deck && made.find((one) => isOfDeck(one, game));
  return (
    <>
      {own && (
        <Choice
          type="checkbox"
          label={t('web.plan.made.use', { count: own.cards })}
          detail={t('web.plan.made.series', { series: codeOf(own) })}
          checked={!own.isSetAside}
          onChange={({ target }) => setAside(own.format, !target.checked)}
        />
      )}
      {latest && latest !== own && <OtherCards cards={latest} game={game} />}
    </>
  );
}

function OtherCards({ cards, game }: { cards: MadeCards; game: Formatted }): ReactNode {
  const query = new URLSearchParams([...useQuery(), ...new URLSearchParams(cards.deck!.query)]);
  const { name, fingerprint } = formatOf(cards.format);
  return (
    <div className="stack tight">
      <Notice>
        {fingerprint === formatOf(game).fingerprint
          ? t('web.plan.made.other-size', { format: name })
          : t('web.plan.made.other-version', { series: codeOf(cards) })}
      </Notice>
      <ButtonLink href={`/bingo/night?${query}`}>{t('web.plan.made.switch')}</ButtonLink>
    </div>
  );
}

/** An edit changes a deck's fingerprint, and seldom its title too. */
function isOfDeck({ format, deck }: MadeCards, game: Formatted): boolean {
  const { title } = game.deck!;
  return (
    formatOf(format).fingerprint === formatOf(game).fingerprint ||
    (title !== '' && deck?.title === title)
  );
}

function codeOf({ format, series }: MadeCards): string {
  return formatSeries(printedSeries(formatOf(format), series));
}
