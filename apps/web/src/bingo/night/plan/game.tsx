import { FORMATS, type FormatId, type GameLength } from '@parlour/engine/internal/bingo';
import { NIGHT_LIMITS, type GamePlan, type PrizePlan } from '@parlour/engine/internal/night';
import { describeLength, inFormat } from '@parlour/client/internal/night';
import type { ReactNode } from 'react';
import { Button } from '../../../ui/button.tsx';
import { Field, Select } from '../../../ui/form.tsx';
import { PatternField } from '../../patterns/field.tsx';
import styles from './game.module.css';

interface GameProps {
  game: GamePlan;
  number: number;
  length: GameLength | undefined;
  onChange: (game: GamePlan) => void;
  /** Each of these is left out where it cannot be done. */
  onEarlier: (() => void) | undefined;
  onLater: (() => void) | undefined;
  onRemove: (() => void) | undefined;
}

export function Game(props: GameProps): ReactNode {
  const { game, number, length, onChange, onEarlier, onLater, onRemove } = props;
  const { format, prizes } = game;
  const change = (changed: readonly PrizePlan[]): void => onChange({ format, prizes: changed });
  return (
    <fieldset aria-label={`Game ${number}`} className={styles.game}>
      <div className={styles.about}>
        <h2>Game {number}</h2>
        <div>
          {onEarlier && (
            <Button
              tone="quiet"
              icon="back"
              data-arrow
              aria-label={`Move game ${number} earlier`}
              title="Play earlier"
              onClick={onEarlier}
            />
          )}
          {onLater && (
            <Button
              tone="quiet"
              icon="forward"
              data-arrow
              aria-label={`Move game ${number} later`}
              title="Play later"
              onClick={onLater}
            />
          )}
          {onRemove && (
            <Button
              tone="quiet"
              icon="close"
              aria-label={`Remove game ${number}`}
              title="Remove"
              onClick={onRemove}
            />
          )}
        </div>
        <Select
          label="Format"
          value={format}
          onChange={({ target }) => onChange(inFormat(game, target.value as FormatId))}
        >
          {Object.values(FORMATS).map(({ id, title }) => (
            <option key={id} value={id}>
              {title}
            </option>
          ))}
        </Select>
        <p>{length && `About ${describeLength(length.calls)}`}</p>
      </div>
      <div className={styles.prizes}>
        {prizes.map((prize, index) => (
          <div key={index} className={styles.prize}>
            <PatternField
              label={`Prize ${index + 1}${length ? `, near call ${Math.round(length.prizes[index]!)}` : ''}`}
              format={FORMATS[format]}
              value={prize.pattern}
              onChange={(pattern) => change(prizes.with(index, { ...prize, pattern }))}
            />
            <Field
              label=""
              aria-label={`Reward ${index + 1}`}
              placeholder="A reward, if any"
              value={prize.reward ?? ''}
              onChange={({ target }) =>
                change(prizes.with(index, { ...prize, reward: target.value }))
              }
            />
            {prizes.length > 1 && (
              <Button
                tone="quiet"
                icon="close"
                aria-label={`Remove prize ${index + 1}`}
                onClick={() => change(prizes.toSpliced(index, 1))}
              />
            )}
          </div>
        ))}
        {prizes.length < NIGHT_LIMITS.prizes && (
          <Button tone="quiet" icon="plus" onClick={() => change([...prizes, { pattern: 'full' }])}>
            Add a prize
          </Button>
        )}
      </div>
    </fieldset>
  );
}
