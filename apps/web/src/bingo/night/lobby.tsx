import { fail, formatRecord, unwrap, type GameRecord } from '@parlour/engine';
import type { FormatId } from '@parlour/engine/internal/bingo';
import {
  deleteNight,
  describeProgress,
  describeUnreadable,
  exportNight,
  importNight,
  listNights,
  parseNightConfig,
  type NightConfig,
  type StoredNight,
} from '@parlour/engine/internal/night';
import { browserStore } from '@parlour/client';
import { playedAt } from '@parlour/engine/internal/shared';
import { lazy, Suspense, useEffect, useRef, useState, type ReactNode } from 'react';
import { WideLayout } from '../../play/layout.tsx';
import { NightRooms } from '../../rooms/entrances.tsx';
import { Button, ButtonRow } from '../../ui/button.tsx';
import { FileButton } from '../../ui/file-button.tsx';
import { Loading } from '../../ui/loading.tsx';
import { Notice } from '../../ui/notice.tsx';
import { Panel, Remark } from '../../ui/panel.tsx';
import { FormatPicker } from '../patterns/picker.tsx';
import { downloadNight } from './download-night.ts';
import styles from './lobby.module.css';
import list from './nights.module.css';
import { readNightFile } from './read-file.ts';

const Planner = lazy(async () => ({ default: (await import('./plan/planner.tsx')).Planner }));

interface LobbyProps {
  onStart: (config: NightConfig) => Promise<void>;
  onOpen: (id: string) => void;
}

export function Lobby({ onStart, onOpen }: LobbyProps): ReactNode {
  const [nights, setNights] = useState<readonly StoredNight[]>();
  const [deleted, setDeleted] = useState(new Map<string, GameRecord | undefined>());
  const [format, setFormat] = useState<FormatId>('us75');
  const [isPlanning, setPlanning] = useState(false);
  const [problem, setProblem] = useState<string>();
  const hasStarted = useRef(false);

  useEffect(() => {
    listNights(browserStore).then(setNights, (error: Error) => {
      setProblem(`Earlier nights could not be read (${error.message}).`);
      setNights([]);
    });
    describeUnreadable(browserStore).then(
      (faults) => faults.length > 0 && setProblem(faults.join(' ')),
      // `listNights` reports the same failure.
      () => {},
    );
  }, []);

  function start(config: NightConfig): void {
    if (!hasStarted.current) void onStart(config);
    hasStarted.current = true;
  }

  async function open(chosen: File): Promise<void> {
    const file = await readNightFile(chosen);
    const stored = file.ok
      ? await importNight(browserStore, file.value).catch((error: Error) =>
          fail('unsaved', `The night could not be saved in this browser (${error.message}).`),
        )
      : file;
    if (stored.ok) onOpen(stored.value);
    else setProblem(stored.problem.message);
  }

  function listOf(some: readonly StoredNight[]): ReactNode {
    return (
      <ul className={list.nights}>
        {some.map((night, index) => (
          <Night
            key={night.record.id}
            night={night}
            isLatest={index === 0}
            kept={deleted.get(night.record.id)}
            onKeep={(record) =>
              setDeleted((before) => new Map(before).set(night.record.id, record))
            }
            onOpen={onOpen}
          />
        ))}
      </ul>
    );
  }

  if (!nights) return <Loading />;
  if (isPlanning) {
    return (
      <Suspense fallback={<Loading />}>
        <Planner format={format} onStart={start} onBack={() => setPlanning(false)} />
      </Suspense>
    );
  }
  const underWay = nights.filter(({ view }) => !view.closed);
  const closed = nights.filter(({ view }) => view.closed);
  return (
    <WideLayout title="Bingo night" summary="Print the cards, call the balls and check each claim.">
      {underWay.length > 0 && <Panel title="Under way">{listOf(underWay)}</Panel>}
      <Panel title="A new night">
        <FormatPicker value={format} onChange={setFormat} />
        <div className={styles.ways}>
          <div className="stack tight">
            <Button
              tone={underWay.length > 0 ? 'plain' : 'primary'}
              icon="play"
              onClick={() => start(unwrap(parseNightConfig({ format })))}
            >
              Quick start
            </Button>
            <Remark>One game now, and more as you go.</Remark>
          </div>
          <div className="stack tight">
            <Button icon="pencil" onClick={() => setPlanning(true)}>
              Plan a programme
            </Button>
            <Remark>Several games, with your own prizes and how long each will take.</Remark>
          </div>
        </div>
      </Panel>
      <NightRooms />
      <Panel title="Earlier nights">
        {closed.length > 0 && listOf(closed)}
        <Remark>
          Nights are saved in this browser after every ball, and need no internet. A file brings one
          from the terminal or from another browser.
        </Remark>
        {problem && <Notice>{problem}</Notice>}
        <ButtonRow>
          <FileButton onFile={(file) => void open(file)}>Open a night's file</FileButton>
        </ButtonRow>
      </Panel>
    </WideLayout>
  );
}

interface NightProps {
  night: StoredNight;
  isLatest: boolean;
  /** The record that brings the night back, if it was deleted on this page. */
  kept: GameRecord | undefined;
  onKeep: (record: GameRecord | undefined) => void;
  onOpen: (id: string) => void;
}

/** A deleted night keeps its row, with an undo, until the page is left. */
function Night({ night, isLatest, kept, onKeep, onOpen }: NightProps): ReactNode {
  const { record, view } = night;
  const [problem, setProblem] = useState<string>();
  const isDeleted = kept !== undefined;
  const played = new Date(playedAt(record)).toLocaleString('en-GB', {
    dateStyle: 'medium',
    timeStyle: 'short',
  });

  async function deleteOrUndo(): Promise<void> {
    try {
      if (isDeleted) unwrap(await importNight(browserStore, formatRecord(kept)));
      // Another window may have deleted it already.
      onKeep(isDeleted ? undefined : ((await deleteNight(browserStore, record.id)) ?? record));
      setProblem(undefined);
    } catch (error) {
      setProblem(`This browser's storage refused that (${(error as Error).message}).`);
    }
  }

  /** Another tab may have played on since this list was read. */
  async function download(): Promise<void> {
    const stored = await listNights(browserStore).catch(() => []);
    const latest = stored.find((other) => other.record.id === record.id) ?? night;
    downloadNight(latest.view, exportNight(latest.record));
  }

  return (
    <li className="wrap">
      <p>
        <strong>{isDeleted ? <s>{view.title}</s> : view.title}</strong>{' '}
        <small aria-live="polite">
          {isDeleted ? 'Deleted' : `${played} · ${describeProgress(view)} · series ${view.series}`}
        </small>
      </p>
      <Button tone={isDeleted ? 'plain' : 'quiet'} onClick={() => void deleteOrUndo()}>
        {isDeleted ? 'Undo' : 'Delete'}
      </Button>
      {!isDeleted && (
        <>
          <Button tone="quiet" icon="download" compact onClick={() => void download()}>
            Download
          </Button>
          <Button
            tone={!view.closed && isLatest ? 'primary' : 'plain'}
            onClick={() => onOpen(record.id)}
          >
            {view.closed ? 'Read' : 'Resume'}
          </Button>
        </>
      )}
      {problem && <Notice>{problem}</Notice>}
    </li>
  );
}
