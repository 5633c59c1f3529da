import { useRefusal } from '@parlour/client/internal/screens';
import { Session, type Wish } from '@parlour/engine';
import {
  bingoGame,
  bingoInvitation,
  describeDrawRule,
  FORMATS,
  fullTicketNote,
  prizeChances,
  prizesOf,
  type BingoCall,
  type BingoConfig,
  type BingoView,
  type CardPrize,
} from '@parlour/engine/internal/bingo';
import { counted } from '@parlour/engine/internal/shared';
import { Box, Text } from 'ink';
import { useEffect, useEffectEvent, useMemo, useState, type ReactElement } from 'react';
import { Screen } from '../screen/Screen.tsx';
import { useSpace } from '../screen/space.tsx';
import { Chip, ProgressBar } from '../screen/text.tsx';
import { COLOUR } from '../screen/theme.ts';
import { platform } from '../storage/platform.ts';
import { keepShown, resultFor } from '../storage/results.ts';
import { useGame, type GameProps } from '../use-game.ts';
import { Ball, ballColour, recentBalls } from './balls.tsx';
import { BingoHelp } from './BingoHelp.tsx';
import { usePicker } from './patterns/use-picker.ts';
import { Table, type PrizeLine } from './Table.tsx';

const AUTOPLAY_MS = 900;

/** The columns that the ball and the gap after it take. */
const BALL_COLUMNS = 15;
const CHIP_COLUMNS = 5;

export async function openBingo(wish: Wish<BingoConfig>): Promise<ReactElement> {
  const session =
    (await resultFor(bingoGame, wish)) ?? (await Session.open(bingoGame, platform, wish));
  const { id } = session.snapshot().record;
  keepShown(bingoGame, id);
  return <BingoScreen key={id} session={session} seed={wish.seed} />;
}

function BingoScreen({ session, seed }: GameProps<BingoConfig, BingoView>): ReactElement {
  const { record, view, over, noticeProps, playAgain } = useGame({ session, seed });
  const [wantsAutoplay, setWantsAutoplay] = useState(false);
  const [refusal, report] = useRefusal(record);
  const isAutoplaying = wantsAutoplay && !over;

  const play = async (move: BingoCall): Promise<void> => {
    const played = await session.play(move);
    report(played);
    if (!played.ok) setWantsAutoplay(false);
  };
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
              {
                keys: ['space', 'enter', 'right'],
                does: 'next ball',
                repeats: true,
                run: () => play('call'),
              },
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
  const call = useEffectEvent(() => void play('call'));
  useEffect(() => {
    const timer = setTimeout(() => call(), AUTOPLAY_MS);
    return () => clearTimeout(timer);
  }, []);
  return null;
}

function BingoTable({ view, refusal }: { view: BingoView; refusal?: string }): ReactElement {
  const { format: id, pattern, card, called, balls, latest, hasWon, message } = view;
  const format = FORMATS[id];
  const chances = useMemo(
    () => prizeChances({ format: id, balls, ...(pattern !== undefined && { pattern }) }),
    [id, balls, pattern],
  );
  const prizes = card.prizes.map((prize) => lineOf(prize, chances[prize.id]!));
  const [nearest] = card.prizes
    .filter(({ won }) => !won)
    .sort((a, b) => a.needs.length - b.needs.length);
  const news = latest?.wins.length ? `Bingo! ${latest.wins.join(', ')}.` : ' ';
  const remark = (
    <Text color={refusal ? COLOUR.bad : hasWon ? COLOUR.good : undefined} bold={!!latest}>
      {refusal ??
        message ??
        (latest ? news : 'Press Space for the first ball, or m for other formats and patterns.')}
    </Text>
  );
  return (
    <Table {...{ format, card, called, prizes, remark }} target={nearest?.mask}>
      <Box gap={2}>
        <Ball format={format} ball={latest?.ball} />
        <Calls view={view} />
      </Box>
    </Table>
  );
}

function lineOf({ title, won, needs, summary }: CardPrize, chance: string): PrizeLine {
  const colour = won ? COLOUR.good : needs.length === 1 ? COLOUR.accent : undefined;
  return { sign: won ? '★' : '☆', title, standing: summary, aside: `chance: ${chance}`, colour };
}

function Calls({ view: { format, called, balls, latest } }: { view: BingoView }): ReactElement {
  const width = useSpace().columns - BALL_COLUMNS;
  const shown = Math.floor((width + 1) / CHIP_COLUMNS);
  const toCome = `${counted(balls, 'ball')} to come`;
  const opening = toCome.length <= width ? toCome : counted(balls, 'ball');
  return (
    <Box flexDirection="column">
      <Text bold wrap="truncate">
        {latest ? `Ball ${called.length} of ${balls}` : opening}
      </Text>
      <ProgressBar done={called.length / balls} width={shown * CHIP_COLUMNS - 1} />
      <Text color={latest?.isHit ? COLOUR.good : COLOUR.muted} bold={latest?.isHit}>
        {latest ? `${latest.name}${latest.isHit ? ' ✓ yours' : ' · not yours'}` : ' '}
      </Text>
      <Box marginTop={1} gap={1}>
        {recentBalls(called, shown).map((ball) => (
          <Chip key={ball} colour={ballColour(FORMATS[format], ball)} brackets="()">
            {String(ball).padStart(2)}
          </Chip>
        ))}
      </Box>
    </Box>
  );
}
