import { useSnapshot } from '@parlour/client/react';
import { Desk, type DeskDevices, type DeskState } from '@parlour/client/internal/night';
import { useRefusal } from '@parlour/client/internal/screens';
import { useEffect, useState } from 'react';
import { downloadNight } from '../download-night.ts';
import type { HostedNight } from '../windows.ts';
import { playSong } from './deck/play-song.ts';
import { hush, speak, unlockOnGestures } from './voice/speak.ts';

const PREFERENCES = 'parlour/night-preferences/1';
const MANNER = 'parlour/voice';

export interface Hosting extends DeskState {
  readonly desk: Desk;
  /** How the names of this night's drafts begin. */
  readonly place: string;
  readonly fileProblem: string | undefined;
  readonly dismissFileProblem: () => void;
  readonly download: () => void;
}

/** The desk is made once, so `night` must not change. */
export function useHosting(night: HostedNight): Hosting {
  const [desk] = useState(() => new Desk(night, browserDevices()));
  const state = useSnapshot(desk);
  const [fileProblem, report] = useRefusal(state.notices);
  useEffect(() => desk.follow(), [desk]);
  useEffect(() => unlockOnGestures(), []);
  // A browser may clear a site that it has not been asked to keep. Plain HTTP cannot ask.
  useEffect(() => void ignoreFailure(() => navigator.storage.persist().catch(() => false)), []);

  async function download(): Promise<void> {
    const file = await night.file();
    report(file);
    if (file.ok) downloadNight(state.view, file.value);
  }

  return {
    ...state,
    desk,
    place: `bingo-night/${night.id}`,
    fileProblem,
    dismissFileProblem: () => report(),
    download: () => void download(),
  };
}

function browserDevices(): DeskDevices {
  return {
    speak,
    hush,
    playSong,
    manners: {
      load: () => localStorage.getItem(MANNER),
      save: (text) => localStorage.setItem(MANNER, text),
    },
    kept: ignoreFailure(() => JSON.parse(localStorage.getItem(PREFERENCES) ?? '{}') as unknown),
    keep: (kept) => ignoreFailure(() => localStorage.setItem(PREFERENCES, JSON.stringify(kept))),
  };
}

/** A browser's storage may be blocked or full. */
function ignoreFailure<Value>(action: () => Value): Value | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}
