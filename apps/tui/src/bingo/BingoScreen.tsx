import { useRefusal } from '@parlour/client/internal/screens';
import { Session, type Wish } from '@parlour/engine';
import {
  bingoGame,
  bingoInvitation,
  CALL_ALL,
  describeOutcome,
  formatOf,
  fullTicketNote,
  latestPrizes,
  prizeChances,
  prizesOf,
  summariseStanding,
  toGo,
  type BingoCall,
  type BingoConfig,
  type BingoView,
  type CardPrize,
} from '@parlour/engine/internal/bingo';
import { list, say, t, type Words } from '@parlour/messages';
import { Box, Text } from 'ink';
import { useEffect, useEffectEvent, useMemo, useState, type ReactElement } from 'react';
import { useNavigation } from '../screen/navigation.ts';
import { Screen } from '../screen/Screen.tsx';
import { useSpace } from '../screen/space.tsx';
import { Chip, ProgressBar, Prose } from '../screen/text.tsx';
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
  const navigation = useNavigation();
  const openRace = async (): Promise<void> =>
    navigation.replace(await (await import('./race/RaceScreen.tsx')).openRace({ seed }));
  const pick = usePicker(record.config, (config) => openBingo({ config, seed, fresh: true }));
  const format = formatOf(view);

  return (
    <Screen
      title={t('screen.bingo.title')}
      status={
        isAutoplaying ? t('terminal.bingo.autoplaying', { format: format.name }) : say(format.name)
      }
      bindings={[
        ...(over
          ? [
              {
                keys: ['n'],
                does: t('terminal.bingo.key.new-game'),
                run: () => playAgain(openBingo, record.config),
              },
              { keys: ['r'], does: t('terminal.bingo.key.race'), run: openRace },
            ]
          : [
              {
                keys: ['space', 'enter', 'right'],
                does: t('terminal.bingo.key.next-ball'),
                repeats: true,
                run: () => play('call'),
              },
              {
                keys: ['a'],
                does: isAutoplaying
                  ? t('terminal.bingo.key.pause')
                  : t('terminal.bingo.key.autoplay'),
                run: toggleAutoplay,
              },
              {
                keys: ['e', 'end'],
                does: t('terminal.bingo.key.skip'),
                run: () => play(CALL_ALL),
              },
            ]),
        pick,
      ]}
      help={
        <BingoHelp format={format} prizes={prizesOf(view)}>
          {[
            t('terminal.bingo.help.rules', {
              balls: view.balls,
              all: format.balls,
              note: fullTicketNote(format, view.balls),
            }),
            t('terminal.bingo.help.keys', { skip: 'e', modes: 'm' }),
            t('terminal.bingo.help.race', { command: 'parlour bingo race' }),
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
  const { format: id, pattern, card, called, balls, latest, hasWon } = view;
  const format = formatOf(id);
  const chances = useMemo(
    () => prizeChances({ format: id, balls, ...(pattern !== undefined && { pattern }) }),
    [id, balls, pattern],
  );
  const prizes = prizesOf(view).map(({ name, pattern }, index) =>
    lineOf(name, card.prizes[index]!, chances[pattern.id]!),
  );
  const [nearest] = card.prizes.filter(({ won }) => !won).sort((a, b) => toGo(a) - toGo(b));
  const remark = {
    text: refusal ?? describeNews(view),
    colour: refusal ? COLOUR.bad : hasWon ? COLOUR.good : undefined,
    isBold: !!latest,
  };
  return (
    <Table {...{ format, card, called, prizes, remark }} target={nearest?.mask}>
      <Box gap={2}>
        <Ball format={format} ball={latest?.ball} />
        <Calls view={view} />
      </Box>
    </Table>
  );
}

/** How the game came out, what the last ball won, or how to begin. A blank keeps the line. */
function describeNews(view: BingoView): string {
  if (view.called.length === view.balls) return say(describeOutcome(view));
  if (!view.latest) return t('terminal.bingo.opening', { modes: 'm' });
  const names = latestPrizes(view).map(({ name }) => name);
  return names.length > 0 ? t('terminal.bingo.won', { prizes: list(names, ', ') }) : ' ';
}

function lineOf(name: Words, prize: CardPrize, chance: Words): PrizeLine {
  const { won } = prize;
  return {
    sign: won ? '★' : '☆',
    title: say(name),
    standing: say(summariseStanding(prize)),
    brief: won ? '' : t('tickets.to-go', { count: toGo(prize) }),
    aside: t('terminal.bingo.chance', { chance }),
    shortAside: say(chance),
    colour: won ? COLOUR.good : toGo(prize) === 1 ? COLOUR.accent : undefined,
  };
}

function Calls({ view: { format, called, balls, latest } }: { view: BingoView }): ReactElement {
  const width = useSpace().columns - BALL_COLUMNS;
  const shown = Math.floor((width + 1) / CHIP_COLUMNS);
  const toCome = t('terminal.bingo.balls-to-come', { count: balls });
  const opening = toCome.length <= width ? toCome : t('terminal.bingo.balls', { count: balls });
  return (
    <Box flexDirection="column">
      <Text bold wrap="truncate">
        {latest ? t('terminal.bingo.ball-of', { call: called.length, balls }) : opening}
      </Text>
      <ProgressBar done={called.length / balls} width={shown * CHIP_COLUMNS - 1} />
      <Box width={width} height={2}>
        {latest && (
          <Prose color={latest.isHit ? COLOUR.good : COLOUR.muted} bold={latest.isHit}>
            {latest.isHit
              ? t('terminal.bingo.hit', { ball: latest.name })
              : t('terminal.bingo.miss', { ball: latest.name })}
          </Prose>
        )}
      </Box>
      <Box gap={1}>
        {recentBalls(called, shown).map((ball) => (
          <Chip key={ball} colour={ballColour(formatOf(format), ball)} brackets="()">
            {String(ball).padStart(2)}
          </Chip>
        ))}
      </Box>
    </Box>
  );
}
