import {
  countAnswers,
  describeLength,
  inFormat,
  QUICK_FORMAT,
  withTerms,
} from '@parlour/client/internal/night';
import { formatOf, FORMATS, type FormatId, type Formatted } from '@parlour/engine/internal/bingo';
import {
  NIGHT_LIMITS,
  type Forecast,
  type GamePlan,
  type PrizePlan,
} from '@parlour/engine/internal/night';
import { say, t } from '@parlour/messages';
import type { ReactNode } from 'react';
import { Button } from '../../../ui/button.tsx';
import { Select } from '../../../ui/form.tsx';
import { Notice } from '../../../ui/notice.tsx';
import { PatternField } from '../../patterns/field.tsx';
import { PageTab } from '../page-tab.tsx';
import { DeckOption } from './deck-option.tsx';
import styles from './game.module.css';
import { HouseRules } from './house-rules.tsx';
import { RewardField } from './reward-field.tsx';

interface GameProps {
  game: GamePlan;
  number: number;
  forecast: Forecast | undefined;
  /** How many the forecast is for. */
  cards: number;
  currency: string | undefined;
  /** Its page of the books, if there are any. */
  page: number | undefined;
  /** The format that the night has for that page, unless the page is new. */
  printedAs: Formatted | undefined;
  onChange: (game: GamePlan) => void;
  onShareRules: (() => void) | undefined;
  /** The buttons that move and remove it. */
  children: ReactNode;
}

export function Game(props: GameProps): ReactNode {
  const { game, number, forecast, cards, currency, page, printedAs, onChange } = props;
  const { format, deck, prizes } = game;
  const title = t('night.game', { game: number });
  const change = (changed: readonly PrizePlan[]): void => onChange({ ...game, prizes: changed });
  return (
    <fieldset aria-label={title} className={styles.game}>
      <div className={styles.about}>
        <h2>{title}</h2>
        <div>{props.children}</div>
        {deck ? (
          <p dir="auto">{say(formatOf(game).name)}</p>
        ) : (
          <Select
            label={t('web.plan.format')}
            value={format}
            onChange={({ target }) => onChange(inFormat(game, target.value as FormatId))}
          >
            {Object.values(FORMATS).map(({ id, name }) => (
              <option key={id} value={id}>
                {say(name)}
              </option>
            ))}
          </Select>
        )}
        <p>
          {forecast &&
            t('web.plan.about', {
              length: describeLength(forecast.calls, countAnswers(game, forecast.calls)),
            })}
        </p>
        {page && (
          <p>
            <PageTab page={page} />
          </p>
        )}
      </div>
      <div className={`stack ${styles.prizes}`}>
        {page && printedAs?.format !== format && (
          <Notice>
            {printedAs
              ? t('web.plan.page-differs', { page, format: formatOf(printedAs).name })
              : t('web.plan.page-is-new', { page })}
          </Notice>
        )}
        {prizes.map((prize, index) => (
          <div key={index} className={styles.prize}>
            <PatternField
              label={
                forecast
                  ? t('web.plan.prize-near', {
                      prize: index + 1,
                      call: Math.round(forecast.prizes[index]!),
                    })
                  : t('web.plan.prize', { prize: index + 1 })
              }
              format={formatOf(format)}
              value={prize.pattern}
              onChange={(pattern) => change(prizes.with(index, { ...prize, pattern }))}
            />
            <RewardField
              label=""
              aria-label={t('web.plan.reward', { prize: index + 1 })}
              placeholder={currency ? t('web.plan.any-priced-reward') : t('web.plan.any-reward')}
              value={prize.reward}
              currency={currency}
              onChange={(reward) => change(prizes.with(index, withTerms(prize, { reward })))}
            />
            {prizes.length > 1 && (
              <Button
                tone="quiet"
                icon="close"
                aria-label={t('web.plan.remove-prize', { prize: index + 1 })}
                onClick={() => change(prizes.toSpliced(index, 1))}
              />
            )}
          </div>
        ))}
        {prizes.length < NIGHT_LIMITS.prizes && (
          <Button tone="quiet" icon="plus" onClick={() => change([...prizes, { pattern: 'full' }])}>
            {t('web.plan.add-prize')}
          </Button>
        )}
      </div>
      <div className={styles.deck}>
        <DeckOption
          game={game}
          cards={cards}
          onDeck={(chosen) => onChange(inFormat(game, chosen ?? QUICK_FORMAT))}
        />
      </div>
      <HouseRules
        game={game}
        forecast={forecast}
        currency={currency}
        onChange={onChange}
        onShare={props.onShareRules}
      />
    </fieldset>
  );
}
