import { askUnder, formatOf, type PacedQuestion } from '@parlour/engine/internal/bingo';
import { formatNumber, t } from '@parlour/messages';
import type { ReactNode } from 'react';
import { Choice, Select } from '../../ui/form.tsx';
import { Fold } from '../../ui/panel.tsx';

/** How many cards a player usually buys. A link may give any other number. */
const HANDS = [2, 3, 4, 5, 6, 8, 9, 10, 12, 18, 24];

interface Props {
  question: PacedQuestion;
  onChange: (question: PacedQuestion) => void;
}

export function HouseRules({ question, onChange }: Props): ReactNode {
  const { skipColumns = false, twoCards = false, cardsEach } = question;
  const count = Number(skipColumns) + Number(twoCards);
  return (
    <Fold title={t('web.odds.rules.title')} value={t('web.odds.rules.in-force', { count })}>
      {!formatOf(question).fingerprint && (
        <Choice
          type="checkbox"
          label={t('odds.skip-columns.label')}
          detail={t('web.odds.rules.skip-columns')}
          checked={skipColumns}
          onChange={() => onChange(askUnder(question, { skipColumns: !skipColumns }))}
        />
      )}
      <Choice
        type="checkbox"
        label={t('odds.two-cards.label')}
        detail={t('web.odds.rules.two-cards')}
        checked={twoCards}
        onChange={() => onChange(askUnder(question, { twoCards: !twoCards }))}
      />
      {cardsEach && (
        <Select
          label={t('odds.cards-each.label')}
          value={cardsEach}
          onChange={({ target }) =>
            onChange(askUnder(question, { cardsEach: Number(target.value) }))
          }
        >
          {[...new Set([...HANDS, cardsEach])]
            .sort((a, b) => a - b)
            .map((hand) => (
              <option key={hand} value={hand}>
                {formatNumber(hand)}
              </option>
            ))}
        </Select>
      )}
    </Fold>
  );
}
