import { fail, unwrap, type GameRecord } from '@parlour/engine';
import type { FormatId } from '@parlour/engine/internal/bingo';
import {
  describeUnreadable,
  importNight,
  listNights,
  parseNightConfig,
  type NightConfig,
  type StoredNight,
} from '@parlour/engine/internal/night';
import { lazy, Suspense, useEffect, useRef, useState, type ReactNode } from 'react';
import { browserStore } from '@parlour/client';
import { Heading, WideLayout } from '../../play/layout.tsx';
import { NightRooms } from '../../rooms/entrances.tsx';
import { Button, ButtonRow } from '../../ui/button.tsx';
import { FileButton } from '../../ui/file-button.tsx';
import { Loading } from '../../ui/loading.tsx';
import { Notice } from '../../ui/notice.tsx';
import { Panel, Remark } from '../../ui/panel.tsx';
import { FormatPicker } from '../patterns/picker.tsx';
import styles from './lobby.module.css';
import { Nights } from './nights.tsx';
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

  function onDeleted(id: string, record: GameRecord | undefined): void {
    setDeleted((before) => new Map(before).set(id, record));
  }

  async function open(chosen: File): Promise<void> {
    const file = await readNightFile(chosen);
    const stored = file.ok
      ? await importNight(browserStore, file.value.text).catch((error: Error) =>
          fail('unsaved', `The night could not be saved in this browser (${error.message}).`),
        )
      : file;
    if (stored.ok) onOpen(stored.value);
    else setProblem(stored.problem.message);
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
  const heading = (
    <Heading title="Bingo night" summary="Print the cards, call the balls and check each claim." />
  );
  return (
    <WideLayout heading={heading}>
      {underWay.length > 0 && (
        <Panel title="Under way">
          <Nights nights={underWay} deleted={deleted} onDeleted={onDeleted} onOpen={onOpen} />
        </Panel>
      )}
      <Panel title="A new night">
        <FormatPicker value={format} onChange={setFormat} />
        <div className={styles.ways}>
          <div>
            <Button
              tone={underWay.length > 0 ? 'plain' : 'primary'}
              icon="play"
              onClick={() => start(unwrap(parseNightConfig({ format })))}
            >
              Quick start
            </Button>
            <Remark>One game now, and more as you go.</Remark>
          </div>
          <div>
            <Button icon="pencil" onClick={() => setPlanning(true)}>
              Plan a programme
            </Button>
            <Remark>Several games, with your own prizes and how long each will take.</Remark>
          </div>
        </div>
      </Panel>
      <NightRooms />
      <Panel title="Earlier nights">
        {closed.length > 0 && (
          <Nights nights={closed} deleted={deleted} onDeleted={onDeleted} onOpen={onOpen} />
        )}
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
