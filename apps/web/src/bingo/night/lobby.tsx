import { fail, unwrap } from '@parlour/engine';
import { formatOf } from '@parlour/engine/internal/bingo';
import {
  describeUnreadable,
  listNights,
  nightGame,
  parseNightConfig,
  type NightConfig,
  type StoredNight,
} from '@parlour/engine/internal/night';
import { browserStore } from '@parlour/client';
import { oldestFirst } from '@parlour/engine/internal/shared';
import { phrase, say, t } from '@parlour/messages';
import { lazy, Suspense, useCallback, useEffect, useRef, useState, type ReactNode } from 'react';
import { WideLayout } from '../../play/layout.tsx';
import { useMovedNights } from '../../rooms/bingo/moving/use-moved-nights.ts';
import { NO_ROOMS } from '../../rooms/no-server.ts';
import { useVisits } from '../../rooms/use-visits.ts';
import { IS_STATIC_HOST } from '../../shell/site.ts';
import { Button, ButtonLink, ButtonRow } from '../../ui/button.tsx';
import { FileButton } from '../../ui/file-button.tsx';
import { Loading } from '../../ui/loading.tsx';
import { Notice } from '../../ui/notice.tsx';
import { Panel, Remark } from '../../ui/panel.tsx';
import { useMadeCards } from '../cards/use-made-cards.ts';
import { goTo } from './go-to.ts';
import styles from './lobby.module.css';
import list from './nights.module.css';
import { QuickChoice } from './plan/quick-choice.tsx';
import { useLinkedPlan } from './plan/use-linked-plan.ts';
import { isPlanned, NO_PLAN, paperOf, quickGameOf, usePlan, type Plan } from './plan/use-plan.ts';

const NightRow = lazy(async () => ({ default: (await import('./night-row.tsx')).NightRow }));
const Planner = lazy(async () => ({ default: (await import('./plan/planner.tsx')).Planner }));
const MadeCardsChoice = lazy(async () => ({
  default: (await import('./plan/made-cards.tsx')).MadeCardsChoice,
}));
const Visits = lazy(async () => ({ default: (await import('../../rooms/visit-list.tsx')).Visits }));
const MovedNights = lazy(async () => ({
  default: (await import('../../rooms/bingo/moving/moved-nights.tsx')).MovedNights,
}));

interface LobbyProps {
  isPlanning: boolean;
  onStart: (config: NightConfig) => Promise<void>;
}

export function Lobby({ isPlanning, onStart }: LobbyProps): ReactNode {
  const [stored, setStored] = useState<readonly StoredNight[]>();
  /** The nights that were deleted on this page, which keep their rows. */
  const [deleted, setDeleted] = useState<readonly StoredNight[]>([]);
  const [plan] = usePlan();
  const game = quickGameOf(plan);
  const { made, inUse } = useMadeCards();
  const paper = paperOf(NO_PLAN, inUse(game.format));
  const moved = useMovedNights();
  const visits = useVisits();
  const linked = useLinkedPlan();
  // Whoever comes with a deck or cards wants a new night, whatever others are under way.
  const [isForCards] = useState(linked.isLoading);
  const [problem, setProblem] = useState<string>();
  const hasStarted = useRef(false);

  const read = useCallback(
    () =>
      listNights(browserStore).then(setStored, (error: Error) => {
        setProblem(t('web.night.lobby.unread', { error }));
        setStored([]);
      }),
    [],
  );

  useEffect(() => {
    void read();
    describeUnreadable(browserStore).then(
      (faults) => faults.length > 0 && setProblem(faults.map(say).join(' ')),
      // `listNights` reports the same failure.
      () => {},
    );
    return browserStore.watch?.((key) => key.startsWith(`${nightGame.id}/`) && void read());
  }, [read]);

  function start(config: NightConfig, onBegun?: () => void): void {
    // Slow storage can leave the button on show for longer than a double press.
    if (!hasStarted.current) void onStart(config).then(onBegun);
    hasStarted.current = true;
  }

  async function open(chosen: File): Promise<void> {
    const id = await import('./store-night.ts')
      .then(({ storeNightFile }) => storeNightFile(chosen))
      .catch((error: Error) => fail('unsaved', phrase('web.night.lobby.unsaved', { error })));
    if (id.ok) goTo(`id=${id.value}`);
    else setProblem(say(id.problem));
  }

  function listOf(some: readonly StoredNight[]): ReactNode {
    return (
      <ul className={list.nights}>
        {some.map((night, index) => (
          <NightRow
            key={night.record.id}
            night={night}
            isLatest={index === 0}
            isDeleted={!stored!.includes(night)}
            onChange={async (gone) => {
              if (gone) setDeleted((before) => [gone, ...before.filter(isNot(gone))]);
              await read();
            }}
          />
        ))}
      </ul>
    );
  }

  if (!stored || !visits || linked.isLoading) return <Loading />;
  if (isPlanning) {
    return (
      <Suspense fallback={<Loading />}>
        <Planner onStart={start} onBack={() => goTo('')} />
      </Suspense>
    );
  }
  const nights = [...stored, ...deleted.filter((gone) => stored.every(isNot(gone)))]
    .sort(oldestFirst)
    .reverse();
  const underWay = nights.filter(({ view }) => !view.closed);
  const closed = nights.filter(({ view }) => view.closed);
  const hosted = visits.filter((room) => room.game === 'bingo' && room.isHost);
  const rooms = hosted.filter((room) => !room.closed);
  const closedRooms = hosted.filter((room) => room.closed);
  const resumable = underWay.length + rooms.length > 0 && (
    <Panel title={t('web.night.lobby.under-way')}>
      {rooms.length > 0 && <Visits visits={rooms} />}
      {underWay.length > 0 && listOf(underWay)}
    </Panel>
  );
  return (
    <WideLayout title={t('web.night.lobby.title')} summary={t('web.night.lobby.summary')}>
      {!isForCards && resumable}
      <Panel title={t('web.night.lobby.new')}>
        {made.length > 0 && <MadeCardsChoice game={game} />}
        <div className={styles.ways}>
          <div className="stack tight">
            <Button
              tone={resumable && !isForCards ? 'plain' : 'primary'}
              icon="play"
              onClick={() => start(unwrap(parseNightConfig({ ...game, ...paper })))}
            >
              {t('web.night.lobby.quick-start')}
            </Button>
            <Remark>{t('web.night.lobby.quick-advice', { format: formatOf(game).name })}</Remark>
          </div>
          {!IS_STATIC_HOST && (
            <div className="stack tight">
              <Button icon="share" onClick={() => goTo('room')}>
                {t('web.room.open')}
              </Button>
              <Remark>{t('web.room.with-phones-remark')}</Remark>
            </div>
          )}
          <div className="stack tight">
            <Button icon="pencil" onClick={() => goTo('plan')}>
              {isPlanned(plan) ? t('web.night.lobby.go-on-planning') : t('web.night.lobby.plan')}
            </Button>
            <Remark>{describePlanning(plan)}</Remark>
          </div>
        </div>
        {linked.problem && <Notice>{linked.problem}</Notice>}
        <QuickChoice />
        {IS_STATIC_HOST && <Remark>{NO_ROOMS}</Remark>}
      </Panel>
      {isForCards && resumable}
      <Suspense>{!!moved?.length && <MovedNights nights={moved} />}</Suspense>
      <Panel title={t('web.night.lobby.earlier')}>
        {closed.length > 0 && listOf(closed)}
        {closedRooms.length > 0 && <Visits visits={closedRooms} />}
        <Remark>{t('web.night.lobby.storage')}</Remark>
        {problem && <Notice onDismiss={() => setProblem(undefined)}>{problem}</Notice>}
        <ButtonRow>
          <FileButton onFile={(file) => void open(file)}>
            {t('web.night.lobby.open-file')}
          </FileButton>
          {!IS_STATIC_HOST && (
            <ButtonLink href="/room?recover" tone="quiet">
              {t('web.pass.recovery.open')}
            </ButtonLink>
          )}
        </ButtonRow>
      </Panel>
    </WideLayout>
  );
}

function describePlanning(plan: Plan): string {
  if (!isPlanned(plan)) return t('web.night.lobby.plan-advice');
  const title = plan.title.trim();
  return title ? t('web.night.lobby.titled-plan-kept', { title }) : t('web.night.lobby.plan-kept');
}

function isNot({ record }: StoredNight): (other: StoredNight) => boolean {
  return (other) => other.record.id !== record.id;
}
