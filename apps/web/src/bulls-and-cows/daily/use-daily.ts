import type { Result, Session } from '@parlour/engine';
import {
  localDay,
  openDaily,
  type BullsView,
  type DailyConfig,
  type Day,
} from '@parlour/engine/internal/bulls-and-cows';
import { useSearchParams } from 'next/navigation';
import { useEffect, useState } from 'react';
import { platform } from '../../play/use-session.ts';

export type DailySession = Session<DailyConfig, BullsView>;

export interface Daily {
  readonly today: Day;
  readonly opened: Result<DailySession> | undefined;
  readonly goTo: (date: Day) => void;
  readonly setHard: (hard: boolean) => void;
}

/** Asking often, rather than timing midnight, also notices a sleep or a change of time zone. */
const CLOCK_MILLISECONDS = 5000;

const readToday = (): Day => localDay(new Date());

/** Opens the puzzle of `?date=`, or else today's, and stays on it when midnight comes. */
export function useDaily(): Daily {
  const query = useSearchParams();
  const asked = query.get('date');
  const hard = query.get('hard') === '' || (query.get('hard') ?? false);
  const [today, setToday] = useState(readToday);
  const [held, setHeld] = useState({ asked, date: asked ?? today });
  if (held.asked !== asked) setHeld({ asked, date: asked ?? today });
  const { date } = held;
  const [opened, setOpened] = useState<Result<DailySession>>();

  useEffect(() => {
    const timer = setInterval(() => setToday(readToday()), CLOCK_MILLISECONDS);
    return () => clearInterval(timer);
  }, []);

  useEffect(() => {
    let isWanted = true;
    void openDaily(platform, { today: readToday(), date, hard }).then(
      (result) => isWanted && setOpened(result),
    );
    return () => {
      isWanted = false;
    };
  }, [date, hard]);

  return {
    today,
    opened,
    goTo(day) {
      // An address without a date is still today's puzzle tomorrow.
      history.pushState(null, '', addressWith('date', day === today ? undefined : day));
      setHeld({ asked, date: day });
      // On a phone the calendar lies below the game.
      scrollTo({ top: 0 });
    },
    setHard: (on) => history.replaceState(null, '', addressWith('hard', on ? 'true' : undefined)),
  };
}

/** Names a day in the address, so that a reload stays on it. */
export function pinDate(date: Day): void {
  history.replaceState(null, '', addressWith('date', date));
}

function addressWith(name: string, value: string | undefined): URL {
  const address = new URL(location.href);
  if (value === undefined) address.searchParams.delete(name);
  else address.searchParams.set(name, value);
  return address;
}
