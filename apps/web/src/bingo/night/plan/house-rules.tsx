import { canSkipColumns, nameRules, withRules, withTerms } from '@parlour/client/internal/night';
import {
  describeForecastChance,
  isTogether,
  namePrize,
  parseGamePlan,
  type Forecast,
  type GamePlan,
  type PrizePlan,
} from '@parlour/engine/internal/night';
import { say, t } from '@parlour/messages';
import type { ReactNode } from 'react';
import { Button } from '../../../ui/button.tsx';
import { Choice, Field } from '../../../ui/form.tsx';
import { Notice } from '../../../ui/notice.tsx';
import { Fold, Remark } from '../../../ui/panel.tsx';
import styles from './house-rules.module.css';
import { NoCaller } from './no-caller.tsx';
import { RewardField } from './reward-field.tsx';

interface HouseRulesProps {
  game: GamePlan;
  forecast: Forecast | undefined;
  currency: string | undefined;
  onChange: (game: GamePlan) => void;
  /** Gives the rules to the other games, if any has different ones. */
  onShare: (() => void) | undefined;
}

export function HouseRules({
  game,
  forecast,
  currency,
  onChange,
  onShare,
}: HouseRulesProps): ReactNode {
  const { format, prizes } = game;
  // A faulty reward is no house rule, and is named when the plan is saved.
  const read = parseGamePlan({ ...game, prizes: game.prizes.map(({ reward, ...terms }) => terms) });
  return (
    <div className={styles.rules}>
      <Fold title={t('web.rules.title')} value={nameRules(game).join(' · ') || t('web.rules.none')}>
        <div className={styles.switches}>
          {game.deck && <NoCaller game={game} onChange={onChange} />}
          <Choice
            type="checkbox"
            label={t('screen.rules.together')}
            detail={t('web.rules.together')}
            checked={isTogether(game)}
            onChange={({ target }) => onChange(withRules(game, { together: target.checked }))}
          />
          {canSkipColumns(game) && (
            <Choice
              type="checkbox"
              label={t('screen.rules.skip-columns')}
              detail={t('web.rules.skip-columns')}
              checked={Boolean(game.skipColumns)}
              onChange={({ target }) => onChange(withRules(game, { skipColumns: target.checked }))}
            />
          )}
          <Choice
            type="checkbox"
            label={t('screen.rules.draw-ties')}
            detail={t('web.rules.draw-ties')}
            checked={Boolean(game.drawTies)}
            onChange={({ target }) => onChange(withRules(game, { drawTies: target.checked }))}
          />
        </div>
        {onShare && <Button onClick={onShare}>{t('web.rules.share')}</Button>}
        {!game.noCaller &&
          prizes.map((prize, index) => (
            <Terms
              key={index}
              name={say(namePrize(format, { pattern: prize.pattern }))}
              prize={prize}
              chance={forecast?.jackpots[index]}
              currency={currency}
              onChange={(changed) => onChange({ ...game, prizes: prizes.with(index, changed) })}
            />
          ))}
      </Fold>
      {!read.ok && <Notice>{say(read.problem)}</Notice>}
    </div>
  );
}

interface TermsProps {
  name: string;
  prize: PrizePlan;
  /** That its jackpot is won. */
  chance: number | undefined;
  currency: string | undefined;
  onChange: (prize: PrizePlan) => void;
}

function Terms({ name, prize, chance, currency, onChange }: TermsProps): ReactNode {
  const { within, consolation, twoCards } = prize;
  return (
    <fieldset aria-label={name} className={styles.terms}>
      <div>
        <h3>{name}</h3>
        <Choice
          type="checkbox"
          label={t('web.rules.two-cards')}
          checked={Boolean(twoCards)}
          onChange={({ target }) => onChange(withTerms(prize, { twoCards: target.checked }))}
        />
      </div>
      <div>
        <Field
          label={t('web.rules.within')}
          inputMode="numeric"
          maxLength={3}
          placeholder={t('web.rules.no-jackpot')}
          value={within ?? ''}
          onChange={({ target }) =>
            onChange(withTerms(prize, { within: Number(target.value.replace(/\D/g, '')) }))
          }
        />
        {within && chance !== undefined && (
          <Remark>{t('web.rules.chance', { chance: describeForecastChance(chance) })}</Remark>
        )}
      </div>
      {(within ?? consolation) && (
        <RewardField
          label={t('web.rules.consolation')}
          placeholder={t('web.rules.no-consolation')}
          value={consolation}
          currency={currency}
          onChange={(text) => onChange(withTerms(prize, { consolation: text }))}
        />
      )}
    </fieldset>
  );
}
