import { unwrap } from '@parlour/engine';
import { parseNightConfig } from '@parlour/engine/internal/night';
import type { ReactElement } from 'react';
import { stayAwake } from './awake.ts';
import { Desk } from './desk.ts';
import { HostScreen } from './host/HostScreen.tsx';
import { findNight, startNight, watchSave, type Night, type NightWish } from './nights.ts';
import { PlanScreen } from './plan/PlanScreen.tsx';
import type { Voice } from './voice.ts';

const START = {
  label: 'Start the night',
  hint: 'Enter is a quick start. Or plan first: the rows below set the cards, games and prizes.',
};

let isKeptAwake = false;

/** The host's screen for the night that fits a wish, or else the screen that plans one. */
export async function openNight(wish: NightWish, voice: Voice = 'numbers'): Promise<ReactElement> {
  const { night, notices } = await findNight(wish);
  const host = (hosted: Night): ReactElement => {
    if (!isKeptAwake) stayAwake();
    isKeptAwake = true;
    const desk = new Desk(hosted, voice);
    watchSave(hosted, () => void desk.catchUp());
    const another = (): Promise<ReactElement> => openNight({ fresh: true }, desk.snapshot().voice);
    return <HostScreen {...{ desk, another }} notices={night || wish.config ? notices : []} />;
  };
  if (night) return host(night);
  if (wish.config) return host(await startNight(wish));
  return (
    <PlanScreen
      draft={unwrap(parseNightConfig({}))}
      done={START}
      notices={notices}
      onDone={async (config, { replace }) => replace(host(await startNight({ ...wish, config })))}
    />
  );
}
