import { useSnapshot } from '@parlour/client/react';
import {
  Desk,
  type DeskDevices,
  type DeskState,
  type NightClient,
} from '@parlour/client/internal/night';
import { useEffect, useState } from 'react';
import { downloadNight } from '../download-night.ts';
import { hush, say, unlockOnGestures } from './voice.ts';

const PREFERENCES = 'parlour/night-preferences/1';

export interface Hosting extends DeskState {
  readonly desk: Desk;
  readonly fileProblem: string | undefined;
  readonly download: () => void;
}

/** The desk is made once, so `night` must not change. */
export function useHosting(night: NightClient): Hosting {
  const [desk] = useState(() => new Desk(night, browserDevices()));
  const state = useSnapshot(desk);
  const [fileProblem, setFileProblem] = useState<string>();
  useEffect(() => desk.follow(), [desk]);
  useEffect(() => unlockOnGestures(), []);

  async function download(): Promise<void> {
    const file = await night.file();
    setFileProblem(
      file.ok ? undefined : `The night's file is out of reach. ${file.problem.message}`,
    );
    if (file.ok) downloadNight(state.view, file.value);
  }

  return { ...state, desk, fileProblem, download: () => void download() };
}

function browserDevices(): DeskDevices {
  return {
    say,
    hush,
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
