import { FORMATS, formatSeries, parseSerial } from '@parlour/engine/internal/bingo';
import { nameGame } from '@parlour/engine/internal/night';
import { lazy, Suspense, useEffect, useState, type MouseEvent, type ReactNode } from 'react';
import { addressOf } from '../../../shell/site.ts';
import { Button } from '../../../ui/button.tsx';
import { Loading } from '../../../ui/loading.tsx';
import { Notice } from '../../../ui/notice.tsx';
import { Panel } from '../../../ui/panel.tsx';
import { Segments } from '../../../ui/segments.tsx';
import { CallBoard } from '../../board.tsx';
import { useWakeLock } from '../use-wake-lock.ts';
import { useHostsWindow, type HostedNight } from '../windows.ts';
import { Calling } from './calling.tsx';
import layout from './calling-tab.module.css';
import { OpenPrize } from './open-prize.tsx';
import { Preparation } from './preparation.tsx';
import { SaveProblems } from './save-problems.tsx';
import styles from './screen.module.css';
import { useAddress, useFirstQuery } from './use-address.ts';
import { useHosting } from './use-hosting.ts';
import { NO_EDITS, useProgrammeEdits } from './use-programme-edits.ts';

const Cards = lazy(async () => ({ default: (await import('./cards.tsx')).Cards }));
const Interval = lazy(async () => ({ default: (await import('./interval.tsx')).Interval }));
const Programme = lazy(async () => ({ default: (await import('./programme.tsx')).Programme }));
const Winners = lazy(async () => ({ default: (await import('./winners.tsx')).Winners }));

const TABS = ['Calling', 'Print', 'Programme', 'Winners'] as const;

type Tab = (typeof TABS)[number];

interface HostScreenProps {
  /** Give the screen a new `key` with a new night. */
  hosted: HostedNight;
  /** One more panel for the calling desk, such as a room's guests. */
  extra?: ReactNode;
}

export function HostScreen({ hosted, extra }: HostScreenProps): ReactNode {
  const night = useHosting(hosted);
  const { view, desk } = night;
  const query = useFirstQuery();
  const [chosen, setChosen] = useState<Tab>(
    TABS.find((name) => name.toLowerCase() === query.get('tab')) ?? 'Calling',
  );
  const [edits] = useProgrammeEdits(night);
  const [isBlocked, setBlocked] = useState(false);
  const tab = view.closed ? 'Winners' : chosen;
  const isBetweenGames = view.status === 'ready' || view.status === 'ended';
  useAddress('tab', chosen === 'Calling' ? undefined : chosen.toLowerCase());
  useAddress('claim', night.claim?.verdict?.serial);
  useEffect(() => {
    const serial = parseSerial(query.get('claim'));
    if (serial.ok && desk.snapshot().view.status !== 'ended') void desk.check(serial.value);
  }, [desk, query]);
  useWakeLock(!view.closed);
  useHostsWindow(hosted, (button) => {
    const isCalling = tab === 'Calling' && view.status !== 'ended';
    if (isCalling && !document.querySelector('dialog[open]')) void desk.click(button);
  });

  // A guest's Bingo must stop the timer even while this window is covered.
  useEffect(() => (night.running ? hosted.stayLive?.() : undefined), [hosted, night.running]);

  function goTo(next: Tab): void {
    if (next !== 'Calling') desk.pause();
    setChosen(next);
  }

  function project(): void {
    setBlocked(
      !open(addressOf(hosted.projector), 'parlour-projector', 'popup,width=1024,height=640'),
    );
  }

  const calling =
    view.status === 'ended' ? (
      <Interval night={night} onPlan={() => goTo('Programme')} />
    ) : (
      <div key={view.game} className={`stack ${layout.desk}`}>
        <Calling night={night} />
        <OpenPrize night={night} />
        {view.status === 'ready' ? (
          <Preparation night={night} onPrint={() => goTo('Print')} onProject={project} />
        ) : (
          <Panel title="Called so far">
            <div className={layout.board}>
              <CallBoard format={FORMATS[view.format]} called={view.called} />
            </div>
          </Panel>
        )}
      </div>
    );
  return (
    <div className={styles.host} onClickCapture={dropFocus}>
      <div className={styles.heading}>
        <div>
          <h1>{view.title}</h1>
          <p className="remark">
            {view.closed ? 'Closed' : nameGame(view)} ·{' '}
            <span>series {formatSeries(view.series)}</span>
          </p>
        </div>
        {!view.closed && (
          <>
            <Segments label="Parts of the night" options={TABS} value={tab} onChange={goTo} />
            <Button icon="screen" compact onClick={project}>
              Projector
            </Button>
          </>
        )}
      </div>
      <SaveProblems night={night} />
      {isBlocked && (
        <Notice onDismiss={() => setBlocked(false)}>
          The browser blocked the projector's window. Allow pop-ups for this page, and try again.
        </Notice>
      )}
      {tab === 'Calling' && isBetweenGames && edits !== NO_EDITS && (
        <Notice>Your changes under Programme are not saved yet.</Notice>
      )}
      <Suspense fallback={<Loading />}>
        {tab === 'Calling' && calling}
        {tab === 'Calling' && extra}
        {tab === 'Print' && <Cards night={night} />}
        {tab === 'Programme' && <Programme night={night} onDone={() => goTo('Calling')} />}
        {tab === 'Winners' && <Winners night={night} />}
      </Suspense>
    </div>
  );
}

/** A clicked button would keep the focus, and the next Space would press it instead of calling. */
function dropFocus({ detail, target }: MouseEvent): void {
  const button = (target as Element).closest('button');
  if (detail > 0 && !button?.closest('dialog')) button?.blur();
}
