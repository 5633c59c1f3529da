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
import { nightWith, useMadeCards, type MadeCards } from '../../cards/use-made-cards.ts';

interface MadeCardsChoiceProps {
  game: Formatted;
  /** All its games, once they have been edited. A link could not then change them. */
  programme?: readonly Formatted[];
}

/** Offers a new night the cards that were made for its game, and warns of any that will not do. */
export function MadeCardsChoice({ game, programme = [] }: MadeCardsChoiceProps): ReactNode {
  const { made, setAside } = useMadeCards();
  const query = useQuery();
  const own = made.find(({ format }) => format === game.format);
  const latest = (game.deck && made.find((one) => isOfDeck(one, game))) ?? made[0];
  const isPlayed = [game, ...programme].some(({ format }) => format === latest?.format);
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
      {latest && !latest.isSetAside && !isPlayed && (
        <div className="stack tight">
          <Notice onDismiss={() => setAside(latest.format, true)}>
            {describeOther(latest, game)}
          </Notice>
          {programme.length === 0 && (
            <ButtonLink href={nightWith(latest, query)}>{t('web.plan.made.switch')}</ButtonLink>
          )}
        </div>
      )}
    </>
  );
}

function describeOther(cards: MadeCards, game: Formatted): string {
  const { name, fingerprint } = formatOf(cards.format);
  if (!game.deck || !isOfDeck(cards, game))
    return t('web.plan.made.other-format', { format: cards.deck?.title || name });
  return fingerprint === formatOf(game).fingerprint
    ? t('web.plan.made.other-size', { format: name })
    : t('web.plan.made.other-version', { series: codeOf(cards) });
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
