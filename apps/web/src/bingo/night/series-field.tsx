import {
  FORMATS,
  formatSeries,
  otherSpellings,
  parseSeries,
  topRowOf,
  type FormatId,
} from '@parlour/engine/internal/bingo';
import type { ReactNode } from 'react';
import { Button } from '../../ui/button.tsx';
import { Field } from '../../ui/form.tsx';
import styles from './series-field.module.css';

interface SeriesFieldProps {
  format: FormatId;
  value: string;
  onChange: (series: string) => void;
  /** The card to compare with paper. */
  serial?: number;
  placeholder?: string;
}

export function SeriesField(props: SeriesFieldProps): ReactNode {
  const { format, value: series, onChange, serial = 1, placeholder } = props;
  const rowOf = (code: string): ReactNode => (
    <strong>{topRowOf(format, code, serial).join(' ')}</strong>
  );
  return (
    <div className={`stack tight ${styles.series}`}>
      <Field
        name="series"
        label="Series code"
        autoCapitalize="none"
        autoCorrect="off"
        spellCheck={false}
        placeholder={placeholder}
        value={series}
        onChange={({ target }) => onChange(target.value)}
      />
      {series !== '' && parseSeries(series).ok && (
        <>
          <p role="status">
            On paper, {FORMATS[format].title} card {serial} should begin {rowOf(series)}.
          </p>
          {otherSpellings(series).map((other) => (
            <div key={other} className={styles.other}>
              <p>If it begins {rowOf(other)}:</p>
              <Button onClick={() => onChange(other)}>Use {formatSeries(other)}</Button>
            </div>
          ))}
        </>
      )}
    </div>
  );
}
