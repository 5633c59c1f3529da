import {
  formatOf,
  formatSeries,
  otherSpellings,
  parsePrintedSeries,
  parseSeries,
  printedSeries,
  topRowOf,
  type Formatted,
} from '@parlour/engine/internal/bingo';
import { seriesOfCard, type Dealing } from '@parlour/engine/internal/night';
import { say, t } from '@parlour/messages';
import { rich } from '@parlour/messages/rich';
import type { ReactNode } from 'react';
import { Button } from '../../ui/button.tsx';
import { Field } from '../../ui/form.tsx';
import { Notice } from '../../ui/notice.tsx';
import styles from './series-field.module.css';

interface SeriesFieldProps {
  /** The code is compared on the first, or else on the one whose deck it names. */
  games: readonly Formatted[];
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
  const { games, value, onChange, serial = 1, dealing, placeholder } = props;
  const read = parsePrintedSeries(games.map(formatOf), value);
  const series = read.ok ? read.value : '';
  const isNamed = (one: Formatted): boolean =>
    printedSeries(formatOf(one), series).toLowerCase() === value.toLowerCase();
  const game = games.find(isNamed) ?? games[0]!;
  const rowOf = (code: string): string =>
    topRowOf(game, seriesOfCard({ ...dealing, series: code }, serial), serial).join(' ');
  return (
    <div className={`stack tight ${styles.series}`}>
      <Field
        name="series"
        label={t('web.night.series.code')}
        autoCapitalize="none"
        autoCorrect="off"
        spellCheck={false}
        placeholder={placeholder}
        value={value}
        onChange={({ target }) => onChange(target.value)}
      />
      {!read.ok && <Notice>{say(read.problem)}</Notice>}
      {series !== '' && parseSeries(series).ok && (
        <>
          <p role="status">
            {rich('web.night.series.on-paper', {
              format: formatOf(game).name,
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
