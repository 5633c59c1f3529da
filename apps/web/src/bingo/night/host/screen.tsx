import {
  formatClaimed,
  nameGame,
  nameNight,
  nameSeries,
  parseClaimed,
} from '@parlour/engine/internal/night';
import { say, t } from '@parlour/messages';
import { lazy, Suspense, useEffect, useState, type MouseEvent, type ReactNode } from 'react';
import { hallsHome } from '../../../shell/language.ts';
import { pathOf } from '../../../shell/site.ts';
import { Button } from '../../../ui/button.tsx';
import { Loading } from '../../../ui/loading.tsx';
import { Notice } from '../../../ui/notice.tsx';
import { Segments } from '../../../ui/segments.tsx';
import { useWakeLock } from '../use-wake-lock.ts';
import { useHostsWindow, type HostedNight } from '../windows.ts';
import { CallingTab } from './calling-tab.tsx';
import { SaveProblems } from './save-problems.tsx';
import styles from './screen.module.css';
import { useAddress, useFirstQuery } from './use-address.ts';
import { useHosting } from './use-hosting.ts';
import { NO_EDITS, useProgrammeEdits } from './use-programme-edits.ts';

const Cards = lazy(async () => ({ default: (await import('./cards.tsx')).Cards }));
const Programme = lazy(async () => ({ default: (await import('./programme.tsx')).Programme }));
const Takings = lazy(async () => ({ default: (await import('../takings/tab.tsx')).Takings }));
const ClosedTakings = lazy(async () => ({
  default: (await import('../takings/closed.tsx')).ClosedTakings,
}));
const Winners = lazy(async () => ({ default: (await import('./winners.tsx')).Winners }));

/** By the names that the address has for them. */
const TAB_LABELS = {
  calling: t('web.night.tab.calling'),
  print: t('web.night.tab.print'),
  programme: t('web.night.tab.programme'),
  takings: t('web.night.tab.takings'),
  winners: t('web.night.tab.winners'),
};

type Tab = keyof typeof TAB_LABELS;

const TABS = Object.keys(TAB_LABELS) as Tab[];

interface HostScreenProps {
  /** Give the screen a new `key` with a new night. */
  hosted: HostedNight;
  /** One more panel for the calling desk, such as a room's guests. */
  extra?: ReactNode;
  /** How guests join, which is then the first thing to prepare. */
  invitation?: ReactNode;
}

export function HostScreen({ hosted, extra, invitation }: HostScreenProps): ReactNode {
  const night = useHosting(hosted);
  const { view, desk } = night;
  const query = useFirstQuery();
  const [chosen, setChosen] = useState<Tab>(
    TABS.find((name) => name === query.get('tab')) ?? 'calling',
  );
  const [edits] = useProgrammeEdits(night);
  const [isBlocked, setBlocked] = useState(false);
  // A second caller has only the calling.
  const isHost = !view.helper;
  const tab = view.closed ? 'winners' : isHost ? chosen : 'calling';
  const isBetweenGames = view.status === 'ready' || view.status === 'ended';
  useAddress('tab', chosen === 'calling' ? undefined : chosen);
  useAddress('claim', night.claim?.card && formatClaimed(night.claim.card));
  useEffect(() => {
    const card = parseClaimed(query.get('claim') ?? '');
    if (card.ok && desk.snapshot().view.status !== 'ended')
      void desk.claims.check(card.value.serial, card.value.partner);
  }, [desk, query]);
  useWakeLock(!view.closed);
  useHostsWindow(hosted, (button) => {
    const isCalling = tab === 'calling' && view.status !== 'ended';
    if (isCalling && !document.querySelector('dialog[open]')) void desk.click(button);
  });

  // A guest's Bingo must stop the timer even while this window is covered.
  useEffect(() => (night.running ? hosted.stayLive?.() : undefined), [hosted, night.running]);

  function goTo(next: Tab): void {
    if (next !== 'calling') desk.pause();
    setChosen(next);
  }

  /** A save may end after the host has chosen another tab. */
  function leaveProgramme(): void {
    setChosen((present) => (present === 'programme' ? 'calling' : present));
  }

  function project(): void {
    setBlocked(
      !open(
        pathOf(hosted.projector, hallsHome()),
        'parlour-projector',
        'popup,width=1024,height=640',
      ),
    );
  }

  return (
    <div className={styles.host} onClickCapture={dropFocus}>
      <div className={styles.heading}>
        <div>
          <h1>{say(nameNight(view))}</h1>
          <p className="remark">
            {view.closed ? t('web.night.desk.closed') : say(nameGame(view))} ·{' '}
            <span>{t('web.night.desk.series', { series: nameSeries(view) })}</span>
          </p>
        </div>
        {!view.closed && (
          <>
            {isHost && (
              <Segments
                label={t('web.night.desk.tabs')}
                options={TABS}
                value={tab}
                name={(option) => TAB_LABELS[option]}
                onChange={goTo}
              />
            )}
            <Button icon="screen" compact onClick={project}>
              {t('web.night.desk.projector')}
            </Button>
          </>
        )}
      </div>
      <SaveProblems night={night} />
      {isBlocked && (
        <Notice onDismiss={() => setBlocked(false)}>{t('web.night.desk.blocked')}</Notice>
      )}
      {tab === 'calling' && isBetweenGames && edits !== NO_EDITS && (
        <Notice>{t('web.night.desk.unsaved-programme')}</Notice>
      )}
      <Suspense fallback={<Loading />}>
        {tab === 'calling' && (
          <CallingTab
            night={night}
            {...(isHost && {
              onPlan: () => goTo('programme'),
              onPrint: () => goTo('print'),
              onSell: () => goTo('takings'),
            })}
            onProject={project}
            invitation={invitation}
          />
        )}
        {tab === 'calling' && extra}
        {tab === 'print' && <Cards night={night} />}
        {tab === 'programme' && <Programme night={night} onDone={leaveProgramme} />}
        {tab === 'takings' && <Takings night={night} />}
        {view.closed && view.currency && <ClosedTakings night={night} currency={view.currency} />}
        {tab === 'winners' && <Winners night={night} />}
      </Suspense>
    </div>
  );
}

/** A clicked button would keep the focus, and the next Space would press it instead of calling. */
function dropFocus({ detail, target }: MouseEvent): void {
  const button = (target as Element).closest('button');
  if (detail > 0 && !button?.closest('dialog')) button?.blur();
}
