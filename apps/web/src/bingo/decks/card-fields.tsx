import { DECK_SIZES } from '@parlour/engine/internal/bingo';
import { t } from '@parlour/messages';
import type { ReactNode } from 'react';
import { Choice } from '../../ui/form.tsx';
import { Segments } from '../../ui/segments.tsx';
import styles from './card-fields.module.css';

export interface CardShape {
  readonly size: number;
  readonly free: boolean;
}

interface CardFieldsProps {
  value: CardShape;
  onChange: (shape: CardShape) => void;
}

/** The size of a deck's cards, and whether their centre is free. */
export function CardFields({ value: { size, free }, onChange }: CardFieldsProps): ReactNode {
  return (
    <div className={styles.fields}>
      <Segments
        label={t('web.decks.size')}
        options={DECK_SIZES}
        value={size}
        name={(side) => `${side}×${side}`}
        onChange={(side) => onChange({ size: side, free: free && hasCentre(side) })}
      />
      <Choice
        type="checkbox"
        label={t('web.decks.free')}
        checked={free}
        disabled={!hasCentre(size)}
        onChange={({ target }) => onChange({ size, free: target.checked })}
      />
    </div>
  );
}

function hasCentre(size: number): boolean {
  return size % 2 === 1;
}
