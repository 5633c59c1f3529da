import {
  describeDay,
  weekday,
  WEEKDAYS,
  type Day,
  type DiaryDay,
} from '@parlour/engine/internal/bulls-and-cows';
import { formatDate, say, t } from '@parlour/messages';
import { useState, type ReactNode } from 'react';
import { Button } from '../../ui/button.tsx';
import styles from './daily.module.css';

const MONTH = { month: 'long', year: 'numeric', timeZone: 'UTC' } as const;
const DATE = { day: 'numeric', month: 'long', timeZone: 'UTC' } as const;
const WEEKDAY = { weekday: 'short', timeZone: 'UTC' } as const;

const monthOf = (day: Day): string => day.slice(0, 'YYYY-MM'.length);

interface CalendarProps {
  days: readonly DiaryDay[];
  shown: Day;
  onPick: (day: Day) => void;
}

export function Calendar({ days, shown, onPick }: CalendarProps): ReactNode {
  const [month, setMonth] = useState(monthOf(shown));
  const months = [...new Set(days.map(({ date }) => monthOf(date)))];
  const turnTo = (step: number): object => {
    const other = months[months.indexOf(month) + step];
    return { disabled: !other, onClick: () => other && setMonth(other) };
  };
  const first = `${month}-01`;
  const listed = days.filter(({ date }) => monthOf(date) === month);
  return (
    <div className={styles.calendar}>
      <div data-repeats className={`spread ${styles.month}`}>
        <Button
          tone="quiet"
          icon="back"
          aria-label={t('web.daily.earlier-month')}
          {...turnTo(-1)}
        />
        <h2 aria-live="polite">{formatDate(new Date(first), MONTH)}</h2>
        <Button
          tone="quiet"
          icon="forward"
          aria-label={t('web.daily.later-month')}
          {...turnTo(1)}
        />
      </div>
      <div aria-hidden className={styles.week}>
        {WEEKDAYS.map((time) => (
          <span key={time}>{formatDate(time, WEEKDAY)}</span>
        ))}
      </div>
      <ol className={styles.days}>
        {listed.map((day) => (
          <li key={day.date} style={{ gridColumn: weekday(day.date) + 1 }}>
            <button
              type="button"
              data-status={day.status}
              data-late={day.late || undefined}
              aria-current={day.date === shown && 'date'}
              aria-label={`${formatDate(new Date(day.date), DATE)}: ${say(describeDay(day))}`}
              title={say(describeDay(day))}
              onClick={() => onPick(day.date)}
            >
              <span data-mark={markOf(day)}>{new Date(day.date).getUTCDate()}</span>
            </button>
          </li>
        ))}
      </ol>
    </div>
  );
}

function markOf({ status, guesses }: DiaryDay): string {
  const won = t('web.daily.won-in', { guesses });
  return { won, 'given-up': '×', playing: '…', unplayed: '' }[status];
}
