import {
  formatOf,
  formatSeries,
  otherSpellings,
  parseSeries,
  topRowOf,
  type FormatId,
} from '@parlour/engine/internal/bingo';
import { seriesOfCard, type Dealing } from '@parlour/engine/internal/night';
import { t } from '@parlour/messages';
import { rich } from '@parlour/messages/rich';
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
  /** The night's books and the game's page, since a book's card is from that page's own series. */
  dealing?: Omit<Dealing, 'series'>;
  placeholder?: string;
}

const b = (text: ReactNode): ReactNode => <strong>{text}</strong>;

export function SeriesField(props: SeriesFieldProps): ReactNode {
  const { format, value: series, onChange, serial = 1, dealing, placeholder } = props;
  const rowOf = (code: string): string =>
    topRowOf(format, seriesOfCard({ ...dealing, series: code }, serial), serial).join(' ');
  return (
    <div className={`stack tight ${styles.series}`}>
      <Field
        name="series"
        label={t('web.night.series.code')}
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
            {rich('web.night.series.on-paper', {
              format: formatOf(format).name,
              serial,
              row: rowOf(series),
              b,
            })}
          </p>
          {otherSpellings(series).map((other) => (
            <div key={other} className={styles.other}>
              <p>{rich('web.night.series.if-other', { row: rowOf(other), b })}</p>
              <Button onClick={() => onChange(other)}>
                {t('web.night.series.use', { series: formatSeries(other) })}
              </Button>
            </div>
          ))}
        </>
      )}
    </div>
  );
}
