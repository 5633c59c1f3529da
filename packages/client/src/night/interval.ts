// A break in the night. The rules have no clock, so its countdown is worked out here.
import { ok, parseWholeNumber, type Result } from '@parlour/engine';
import { nightMove, type Interval } from '@parlour/engine/internal/night';
import { formatClock } from '@parlour/engine/internal/shared';
import { phrase, t } from '@parlour/messages';
import { useEffect, useState } from 'react';

export const INTERVAL_MINUTES = { most: 180, more: 5 } as const;

const MINUTE_MS = 60_000;

/** The move that starts an interval or changes it. Without `minutes` it has no countdown. */
export function intervalMove(
  minutes: string,
  message: string,
  now: number = Date.now(),
): Result<string> {
  if (minutes.trim() === '') return ok(moveOf({ message }));
  const what = phrase('screen.interval.subject');
  const read = parseWholeNumber(minutes.trim(), what, 1, INTERVAL_MINUTES.most);
  return read.ok ? ok(moveOf({ message, until: after(now, read.value) })) : read;
}

/** Adds a few minutes to a countdown, or starts them now if it has run out or there was none. */
export function extendingMove({ message, until }: Interval, now: number = Date.now()): string {
  const from = until ? Math.max(Date.parse(until), now) : now;
  return moveOf({ message, until: after(from, INTERVAL_MINUTES.more) });
}

/** Changes the message, and leaves the countdown running. */
export function rewordingMove(interval: Interval, message: string): string {
  return moveOf({ ...interval, message });
}

/** Whole seconds, down to 0, if there is a countdown. */
export function secondsLeft({ until }: Interval, now: number = Date.now()): number | undefined {
  return until ? Math.max(0, Math.ceil((Date.parse(until) - now) / 1000)) : undefined;
}

/** The same, drawn again as each second goes. */
export function useSecondsLeft(interval: Interval | undefined): number | undefined {
  const [ticks, setTicks] = useState(0);
  const until = interval?.until;
  useEffect(() => {
    const left = until ? Date.parse(until) - Date.now() : -Infinity;
    if (left < -1000) return undefined;
    const timer = setTimeout(() => setTicks(ticks + 1), left > 0 ? left % 1000 || 1000 : 1000);
    return () => clearTimeout(timer);
  }, [until, ticks]);
  return interval && secondsLeft(interval);
}

/** "Back in 14:05", and at zero that play is about to go on. */
export function describeCountdown(seconds: number): string {
  return seconds > 0
    ? t('screen.interval.back-in', { time: formatClock(seconds) })
    : t('screen.interval.about-to-resume');
}

function moveOf({ message, until = '' }: Interval): string {
  return nightMove('interval', until, message.trim());
}

function after(time: number, minutes: number): string {
  return new Date(time + minutes * MINUTE_MS).toISOString();
}
