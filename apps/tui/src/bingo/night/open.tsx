import { QUICK_FORMAT } from '@parlour/client/internal/night';
import { unwrap } from '@parlour/engine';
import { parseNightConfig } from '@parlour/engine/internal/night';
import { t } from '@parlour/messages';
import type { ReactElement } from 'react';
import { latestPrinted } from '../print/printed.ts';
import { stayAwake } from './awake.ts';
import type { Hosted } from './desk.ts';
import { HelperScreen } from './host/HelperScreen.tsx';
import { HostScreen } from './host/HostScreen.tsx';
import { findHosted, startHosted } from './hosting.ts';
import type { NightWish } from './nights.ts';
import { PlanScreen } from './plan/PlanScreen.tsx';
import { openScreenDesk, timeKeys } from './screen-desk.ts';
import type { VoiceWish } from './voice/wish.ts';

let isPrepared = false;

/** The host's screen for the night that fits a wish, or else the screen that plans one. */
export async function openNight(wish: NightWish, voice?: VoiceWish): Promise<ReactElement> {
  const { hosted: found, notices } = await findHosted(wish);
  const host = (hosted: Hosted): ReactElement => {
    if (!isPrepared) {
      stayAwake();
      timeKeys();
      isPrepared = true;
    }
    const stopFollowing = hosted.follow();
    const desk = openScreenDesk(hosted, voice);
    if (!desk.snapshot().view.host) return <HelperScreen desk={desk} hosted={hosted} />;
    const origin = hosted.room?.client.access.origin;
    const server = origin === undefined ? undefined : { origin };
    const another = (next?: NightWish): Promise<ReactElement> => {
      stopFollowing();
      return next ? openNight(next, voice) : openNight({ fresh: true, server });
    };
    const shown = found || wish.config ? notices : [];
    return <HostScreen desk={desk} hosted={hosted} another={another} notices={shown} />;
  };
  if (found) return host(found);
  if (wish.config) return host(await startHosted(wish));
  // A seed must give the same night here as in line mode.
  const quick = wish.seed === undefined ? (latestPrinted() ?? { format: QUICK_FORMAT }) : {};
  return (
    <PlanScreen
      name="night/plan"
      blank={unwrap(parseNightConfig(quick))}
      done={{ label: t('terminal.desk.plan.start'), hint: t('terminal.desk.plan.start-hint') }}
      notices={notices}
      onDone={async (config, { replace }) => replace(host(await startHosted({ ...wish, config })))}
    />
  );
}
