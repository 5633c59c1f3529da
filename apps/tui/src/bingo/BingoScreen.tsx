import { Session, type Wish } from '@parlour/engine';
import {
  bingoGame,
  bingoInvitation,
  describeDrawRule,
  FORMATS,
  fullTicketNote,
  prizesOf,
  type BingoConfig,
  type BingoCall,
  type BingoView,
} from '@parlour/engine/internal/bingo';
import type { Seed } from '@parlour/rng/seed';
import { useCallback, useEffect, useState, type ReactElement } from 'react';
import { Screen } from '../screen/Screen.tsx';
import { platform } from '../storage/platform.ts';
import { useGame } from '../use-game.ts';
import { BingoHelp } from './BingoHelp.tsx';
import { BingoTable } from './BingoTable.tsx';
import { usePicker } from './patterns/use-picker.ts';

const AUTOPLAY_MS = 900;

interface Props {
  readonly session: Session<BingoConfig, BingoView>;
  /** The seed that the player asked for, if any. */
  readonly seed: Seed | undefined;
}

export async function openBingo(wish: Wish<BingoConfig>): Promise<ReactElement> {
  const session = await Session.open(bingoGame, platform, wish);
  return <BingoScreen key={session.snapshot().record.id} session={session} seed={wish.seed} />;
}

function BingoScreen({ session, seed }: Props): ReactElement {
  const { record, view, over, noticeProps, playAgain } = useGame(session, seed);
  const [wantsAutoplay, setWantsAutoplay] = useState(false);
  const [refusal, setRefusal] = useState<string>();
  const isAutoplaying = wantsAutoplay && !over;

  const play = useCallback(
    async (move: BingoCall) => {
      const played = await session.play(move);
      setRefusal(played.ok ? undefined : played.problem.message);
      if (!played.ok) setWantsAutoplay(false);
    },
    [session],
  );
  const toggleAutoplay = async (): Promise<void> => {
    setWantsAutoplay(!isAutoplaying);
    if (!isAutoplaying) await play('call');
  };
  const pick = usePicker(record.config, (config) => openBingo({ config, seed, fresh: true }));
  const format = FORMATS[view.format];

  return (
    <Screen
      title="Bingo"
      status={isAutoplaying ? `autoplay ▸ ${format.title}` : format.title}
      bindings={[
        ...(over
          ? [{ keys: ['n'], does: 'new game', run: () => playAgain(openBingo, record.config) }]
          : [
              { keys: ['space', 'enter', 'right'], does: 'next ball', run: () => play('call') },
              { keys: ['a'], does: isAutoplaying ? 'pause' : 'autoplay', run: toggleAutoplay },
              { keys: ['e', 'end'], does: 'skip', run: () => play('call all') },
            ]),
        pick,
      ]}
      help={
        <BingoHelp format={format} prizes={prizesOf(view)}>
          {[
            `${describeDrawRule(format, view.balls)}, and the ticket marks itself. Numbers shown as ‹12› would complete the nearest prize. ${fullTicketNote(format, view.balls)}`,
            'e skips to the end. m changes the format, the pattern or the number of balls.',
          ]}
        </BingoHelp>
      }
      invitation={bingoInvitation(record.config, record.seed)}
      {...noticeProps}
    >
      {isAutoplaying && <NextCall key={view.called.length} play={play} />}
      <BingoTable view={view} refusal={refusal} />
    </Screen>
  );
}

/** Calls one ball after a pause, unless it is unmounted first. */
function NextCall({ play }: { play: (move: BingoCall) => Promise<void> }): null {
  useEffect(() => {
    const timer = setTimeout(() => void play('call'), AUTOPLAY_MS);
    return () => clearTimeout(timer);
  }, [play]);
  return null;
}
