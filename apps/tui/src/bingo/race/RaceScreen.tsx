import { describeRaceRules, isSpelt, useRace } from '@parlour/client/internal/bingo';
import { Session, type Wish } from '@parlour/engine';
import {
  formatOf,
  nameRace,
  prizesOf,
  raceGame,
  raceInvitation,
  type RaceConfig,
  type RaceView,
} from '@parlour/engine/internal/bingo';
import { say, t } from '@parlour/messages';
import { useState, type ReactElement } from 'react';
import { steadyRows } from '../../screen/Frame.tsx';
import { typingKeys, type Bindings } from '../../screen/keys.tsx';
import { Screen } from '../../screen/Screen.tsx';
import { useSpace } from '../../screen/space.tsx';
import { platform } from '../../storage/platform.ts';
import { keepShown, resultFor } from '../../storage/results.ts';
import { useGame, type GameProps } from '../../use-game.ts';
import { BingoHelp } from '../BingoHelp.tsx';
import { FIRST_CELL, moved, type Cursor } from '../cursor.ts';
import { Finish } from './Finish.tsx';
import { RaceTable } from './RaceTable.tsx';
import { useSetup } from './use-setup.tsx';

export async function openRace(wish: Wish<RaceConfig>): Promise<ReactElement> {
  const session =
    (await resultFor(raceGame, wish)) ?? (await Session.open(raceGame, platform, wish));
  const { id } = session.snapshot().record;
  keepShown(raceGame, id);
  return <RaceScreen key={id} session={session} seed={wish.seed} />;
}

function RaceScreen({ session, seed }: GameProps<RaceConfig, RaceView>): ReactElement {
  const { noticeProps, playAgain } = useGame({ session, seed });
  const race = useRace(session);
  const { view, phase, record } = race;
  const { config } = record;
  const setup = useSetup(config, (next) => openRace({ config: next, seed, fresh: true }));
  const { rows } = useSpace();
  const [typed, setTyped] = useState('');
  const [cursor, setCursor] = useState<Cursor>();
  const [across, setAcross] = useState(1);

  const enter = (): Promise<void> => {
    setTyped('');
    return typed.trim() ? race.markTyped(typed) : race.hurry();
  };
  const daub = async (): Promise<void> => {
    if (!cursor) return setCursor(FIRST_CELL);
    const ball = view.hand[cursor.card]!.rows[cursor.row]![cursor.column]!.number;
    if (ball) await race.daub(cursor.card, ball);
  };
  const point = (key: string): void =>
    setCursor(
      cursor || key === 'tab' ? moved(cursor ?? FIRST_CELL, key, view.hand, across) : FIRST_CELL,
    );

  const spells = isSpelt(view);
  const [erase, type] = typingKeys(typed, setTyped);
  const next = view.deck ? t('terminal.deck.key.next') : t('terminal.bingo.key.next-ball');
  const running: Bindings = [
    {
      keys: ['enter'],
      does: typed ? t('terminal.race.key.mark') : next,
      // An Enter that marks, pressed twice, must not bring the next ball.
      repeats: typed === '',
      run: enter,
    },
    (!spells || typed === '') && {
      keys: spells ? ['!'] : ['b', '!'],
      does: t('terminal.race.key.bingo'),
      run: race.callBingo,
    },
    {
      keys: ['left', 'right', 'up', 'down', 'tab'],
      does: t('terminal.race.key.point'),
      run: point,
    },
    (!spells || typed === '') && {
      keys: ['space'],
      does: t('terminal.race.key.mark'),
      run: typed ? enter : daub,
    },
    {
      keys: spells ? ['escape'] : ['escape', 'p'],
      does: t('terminal.bingo.key.pause'),
      run: race.pause,
    },
    erase!,
    { ...type!, keys: spells ? [...type!.keys, 'q'] : [...'0123456789-'] },
  ];
  const bindings: Bindings = {
    ready: [{ keys: ['space', 'enter'], does: t('terminal.key.start'), run: race.go }, ...setup],
    paused: [
      { keys: ['space', 'enter', 'p'], does: t('terminal.race.key.resume'), run: race.go },
      ...setup,
    ],
    running,
    shout: running,
    over: [
      {
        keys: ['n'],
        does: t('terminal.bingo.key.new-game'),
        run: () => playAgain(openRace, config),
      },
      ...setup,
    ],
  }[phase];

  const isLive = bindings === running;
  return (
    <Screen
      title={t('screen.race.title')}
      status={say(nameRace(view))}
      bindings={bindings}
      help={
        <BingoHelp format={formatOf(view)} prizes={prizesOf(view)}>
          {[...describeRaceRules(config), t('terminal.race.help.keys', { modes: 'm' })]}
        </BingoHelp>
      }
      {...(!isLive && !config.deck && { invitation: raceInvitation(config, record.seed) })}
      {...noticeProps}
    >
      {phase === 'over' ? (
        <Finish race={race} />
      ) : (
        <RaceTable
          race={race}
          typed={typed}
          cursor={cursor}
          mostRows={steadyRows(rows)}
          onAcross={setAcross}
        />
      )}
    </Screen>
  );
}
