import type { Problem } from '@parlour/engine';
import {
  describeRole,
  nameHelper,
  nameRole,
  ROLES,
  type FoundRoom,
  type LinkedPass,
  type RoomClient,
  type RoomSeat,
} from '@parlour/client/internal/rooms';
import { useSnapshot } from '@parlour/client/react';
import { say, t } from '@parlour/messages';
import { useState, type ReactNode } from 'react';
import { Button } from '../../ui/button.tsx';
import { DeadEnd } from '../../ui/dead-end.tsx';
import { Notice } from '../../ui/notice.tsx';
import { Panel, Remark } from '../../ui/panel.tsx';
import { Band } from '../band.tsx';
import { Late } from '../late.tsx';
import { seats } from '../seats.ts';
import { untilAnswered } from '../until-answered.ts';
import { useIsShown } from '../use-is-shown.ts';
import { Welcome } from '../welcome.tsx';

interface PassDoorProps extends FoundRoom {
  pass: LinkedPass;
  onSeated: (seat: RoomSeat) => void;
  /** The pass is spent, refused or not wanted. */
  onDone: () => void;
}

/** The refusals after which another try is of no use. */
const FINAL = ['pass-used', 'pass-ended', 'bad-pass'];

/** Where a one-use link leads. It waits for a tap, so that an app's preview spends nothing. */
export function PassDoor({ room, seat, pass, onSeated, onDone }: PassDoorProps): ReactNode {
  const { seat: held } = useSnapshot(room);
  const isShown = useIsShown();
  const [isBusy, setBusy] = useState(false);
  const [problem, setProblem] = useState<Problem>();
  const role = ROLES.find((each) => each === pass.role);
  const isSeated = seat !== undefined && !room.isUnseated;
  const isHost = isSeated && held === 0;

  async function take(): Promise<void> {
    setBusy(true);
    setProblem(undefined);
    const taken = await untilAnswered(() => seats.redeem(room.access, pass.pass), isShown);
    setBusy(false);
    if (!taken.ok) return setProblem(taken.problem);
    onSeated(taken.value);
    onDone();
  }

  if (problem && FINAL.includes(problem.code)) {
    return (
      <DeadEnd
        tiles="???"
        title={t('web.pass.refused')}
        cause={say(problem)}
        advice={t('web.pass.refused-advice')}
      >
        <Button onClick={onDone}>{t('web.pass.to-room')}</Button>
      </DeadEnd>
    );
  }
  return (
    <>
      {isBusy && (
        <Late>
          <Band text={t('web.room.waiting-for-seat')} />
        </Late>
      )}
      <Welcome
        tiles="BINGO"
        title={say(room.title)}
        summary={t('web.room.named', { code: room.access.code })}
      >
        {isHost ? (
          <Panel title={t('web.pass.own.title')}>
            <p>{t('web.pass.own.advice')}</p>
            <Button tone="primary" onClick={onDone}>
              {t('web.pass.own.back')}
            </Button>
          </Panel>
        ) : (
          <Panel
            title={role ? t('web.pass.your-role', { role: nameRole(role) }) : t('web.pass.host')}
          >
            <p>{role ? say(describeRole(role)) : t('web.pass.host-does')}</p>
            {isSeated && <Remark>{describeHeld(room)}</Remark>}
            <div className="stack large">
              <Button tone="primary" onClick={() => void (isBusy || take())}>
                {isBusy ? t('web.room.entering') : role ? t('web.pass.take') : t('web.pass.move')}
              </Button>
            </div>
            {problem && <Notice>{say(problem)}</Notice>}
            {!isSeated && <Remark>{t('web.pass.once')}</Remark>}
            {isSeated && !isBusy && (
              <Button tone="quiet" onClick={onDone}>
                {t('web.pass.decline')}
              </Button>
            )}
          </Panel>
        )}
      </Welcome>
    </>
  );
}

/** What becomes of the seat that this device has now. */
function describeHeld(room: RoomClient): string {
  const helper = room.isGame('bingo') && room.snapshot().view.helper;
  return helper ? t('web.pass.has-role', { helper: nameHelper(helper) }) : t('web.pass.has-cards');
}
