import { Caller, spokenCall, type Clock, type Pace } from '@parlour/client/internal/night';
import type { Problem, Result } from '@parlour/engine';
import type { HostView, NightView } from '@parlour/engine/internal/night';
import { useEffect, useEffectEvent, useState, useSyncExternalStore } from 'react';
import { downloadNight } from '../download-night.ts';
import type { HostsTable } from '../table.ts';
import { watchOwnCalls } from './own-calls.ts';
import { loadPreferences, savePreferences, type Preferences } from './preferences.ts';
import { say } from './voice.ts';

/** What every part of the host's screen works with. */
export interface Hosting {
  readonly view: NightView;
  readonly host: HostView;
  readonly notices: readonly Problem[];
  /** For buttons and keys: it ignores bounces, and its refusals show in `pace`. */
  readonly caller: Caller;
  readonly pace: Pace;
  /** For forms, which show their own refusals. It stops the timer. */
  readonly play: (move: string) => Promise<Result<unknown>>;
  readonly preferences: Preferences;
  readonly prefer: (change: Partial<Preferences>) => void;
  /** Whether the voice failed on the last ball. */
  readonly isMute: boolean;
  /** Why the night's file could not be had. */
  readonly fileProblem: string | undefined;
  readonly download: () => void;
}

const clock: Clock = {
  now: () => performance.now(),
  after(milliseconds, action) {
    const timer = setTimeout(action, milliseconds);
    return () => clearTimeout(timer);
  },
};

/** Puts the timer, the voice and the host's preferences around a table, which must not change. */
export function useHosting(table: HostsTable): Hosting {
  const { view, notices } = useSyncExternalStore(table.subscribe, table.snapshot);
  const [preferences, setPreferences] = useState(() => loadPreferences(view));
  const [isMute, setMute] = useState(false);
  const [fileProblem, setFileProblem] = useState<string>();
  const [own] = useState(() => watchOwnCalls(table));
  const [caller] = useState(() => new Caller({ ...table, play: own.play }, clock));
  const pace = useSyncExternalStore(caller.subscribe, caller.snapshot);

  const speak = useEffectEvent(({ format, called }: NightView) => {
    if (!preferences.voice) return;
    say(spokenCall(format, called.at(-1)!, preferences.nicknames), (isHeard) => setMute(!isHeard));
  });
  // The way of calling is kept under the series code, so it must follow a correction.
  const keep = useEffectEvent((series: string) => savePreferences(series, preferences));
  useEffect(() => {
    let { series } = table.snapshot().view;
    return table.subscribe(() => {
      if (table.snapshot().view.series !== series) keep((series = table.snapshot().view.series));
    });
  }, [table]);
  useEffect(() => caller.watch(), [caller]);
  useEffect(() => caller.setSeconds(preferences.seconds), [caller, preferences.seconds]);
  // A ball from another host's window is not said twice, nor are two timers left running.
  useEffect(
    () => own.onBall((isOwn, latest) => (isOwn ? speak(latest) : caller.pause())),
    [own, caller],
  );

  return {
    ...{ view, host: view.host!, notices, caller, pace, preferences, isMute, fileProblem },
    play(move) {
      caller.pause();
      return own.play(move);
    },
    prefer(change) {
      if (change.mode !== undefined && change.mode !== 'timer') caller.pause();
      setPreferences({ ...preferences, ...change });
      savePreferences(view.series, { ...preferences, ...change });
    },
    download() {
      setFileProblem(undefined);
      table.file().then(
        (text) => downloadNight(view, text),
        (error: Error) => setFileProblem(`The night's file is out of reach (${error.message}).`),
      );
    },
  };
}
