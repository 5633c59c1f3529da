import { useSnapshot } from '@parlour/client/react';
import { Desk, type DeskState, type NightClient } from '@parlour/client/internal/night';
import { useEffect, useState } from 'react';
import { downloadNight } from '../download-night.ts';
import { browserDevices } from './devices.ts';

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

  async function download(): Promise<void> {
    const file = await night.file();
    setFileProblem(
      file.ok ? undefined : `The night's file is out of reach. ${file.problem.message}`,
    );
    if (file.ok) downloadNight(state.view, file.value);
  }

  return { ...state, desk, fileProblem, download: () => void download() };
}
