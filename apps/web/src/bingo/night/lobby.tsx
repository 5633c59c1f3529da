import { fail, unwrap } from '@parlour/engine';
import { FORMATS } from '@parlour/engine/internal/bingo';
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
import { lazy, Suspense, useCallback, useEffect, useRef, useState, type ReactNode } from 'react';
import { WideLayout } from '../../play/layout.tsx';
import { NightRooms } from '../../rooms/entrances.tsx';
import { Button, ButtonRow } from '../../ui/button.tsx';
import { FileButton } from '../../ui/file-button.tsx';
import { Loading } from '../../ui/loading.tsx';
import { Notice } from '../../ui/notice.tsx';
import { Panel, Remark } from '../../ui/panel.tsx';
import { FormatPicker } from '../patterns/picker.tsx';
import { goTo } from './go-to.ts';
import styles from './lobby.module.css';
import list from './nights.module.css';
import { isPlanned, usePlan } from './plan/use-plan.ts';
import { readNightFile } from './read-file.ts';

const NightRow = lazy(async () => ({ default: (await import('./night-row.tsx')).NightRow }));
const Planner = lazy(async () => ({ default: (await import('./plan/planner.tsx')).Planner }));

interface LobbyProps {
  isPlanning: boolean;
  onStart: (config: NightConfig) => Promise<void>;
}

export function Lobby({ isPlanning, onStart }: LobbyProps): ReactNode {
  const [stored, setStored] = useState<readonly StoredNight[]>();
  /** The nights that were deleted on this page, which keep their rows. */
  const [deleted, setDeleted] = useState<readonly StoredNight[]>([]);
  const [plan, change] = usePlan();
  const { format } = plan;
  const [problem, setProblem] = useState<string>();
  const hasStarted = useRef(false);

  const read = useCallback(
    () =>
      listNights(browserStore).then(setStored, (error: Error) => {
        setProblem(`Earlier nights could not be read (${error.message}).`);
        setStored([]);
      }),
    [],
  );

  useEffect(() => {
    void read();
    describeUnreadable(browserStore).then(
      (faults) => faults.length > 0 && setProblem(faults.join(' ')),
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
    const file = await readNightFile(chosen);
    const id = file.ok
      ? await import('./store-night.ts')
          .then(({ storeNight }) => storeNight(file.value))
          .catch((error: Error) =>
            fail('unsaved', `The night could not be saved in this browser (${error.message}).`),
          )
      : file;
    if (id.ok) goTo(`id=${id.value}`);
    else setProblem(id.problem.message);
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

  if (!stored) return <Loading />;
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
  return (
    <WideLayout title="Bingo night" summary="Print the cards, call the balls and check each claim.">
      {underWay.length > 0 && <Panel title="Under way">{listOf(underWay)}</Panel>}
      <Panel title="A new night">
        <div className={styles.ways}>
          <div className="stack tight">
            <Button
              tone={underWay.length > 0 ? 'plain' : 'primary'}
              icon="play"
              onClick={() => start(unwrap(parseNightConfig({ format })))}
            >
              Quick start
            </Button>
            <Remark>One game of {FORMATS[format].title} now, and more as you go.</Remark>
          </div>
          <div className="stack tight">
            <Button icon="pencil" onClick={() => goTo('plan')}>
              {isPlanned(plan) ? 'Go on planning' : 'Plan a programme'}
            </Button>
            <Remark>
              {isPlanned(plan)
                ? `${plan.title.trim() || 'Your plan'} is as you left it.`
                : 'Several games, with your own prizes and how long each will take.'}
            </Remark>
          </div>
        </div>
        <FormatPicker value={format} onChange={(id) => change({ format: id })} />
      </Panel>
      <NightRooms />
      <Panel title="Earlier nights">
        {closed.length > 0 && listOf(closed)}
        <Remark>
          Nights are saved in this browser after every ball, and need no internet. A browser may
          clear them, as Safari does after seven days without a visit, so download those that
          matter. A file also brings one from the terminal or from another browser.
        </Remark>
        {problem && <Notice onDismiss={() => setProblem(undefined)}>{problem}</Notice>}
        <ButtonRow>
          <FileButton onFile={(file) => void open(file)}>Open a night's file</FileButton>
        </ButtonRow>
      </Panel>
    </WideLayout>
  );
}

function isNot({ record }: StoredNight): (other: StoredNight) => boolean {
  return (other) => other.record.id !== record.id;
}
