import { FORMATS } from '@parlour/engine/bingo/formats';
import { lotterySteps, type LotteryResult } from '@parlour/engine/bingo/lottery';
import {
  lotteryInvitation,
  MAX_TICKETS,
  parseLotteryConfig,
  type LotteryConfig,
} from '@parlour/engine/bingo/lottery-config';
import { unwrap } from '@parlour/engine/result';
import { counted, formatNumber } from '@parlour/engine/words';
import { freshSeed, type Seed } from '@parlour/rng/seed';
import { Box, Text } from 'ink';
import { useMemo, useState, type ReactElement } from 'react';
import { seedAfter } from '../cli/seeds.ts';
import { useNavigation } from '../screen/navigation.ts';
import { ProgressBar } from '../screen/ProgressBar.tsx';
import { Screen } from '../screen/Screen.tsx';
import { useWork } from '../screen/work.ts';
import { BingoHelp } from './BingoHelp.tsx';
import { LotteryTable } from './LotteryTable.tsx';

/** How many winners of each prize can be looked at. */
const BROWSABLE_WINNERS = 1000;

interface Props {
  readonly config: LotteryConfig;
  readonly seed: Seed;
  /** The seed that the player asked for, if any. */
  readonly asked: Seed | undefined;
}

/** A lottery's screen, which starts checking tickets at once. */
export function openLottery(
  asked: Seed | undefined,
  config: LotteryConfig = unwrap(parseLotteryConfig({})),
  seed: Seed = asked ?? freshSeed(),
): ReactElement {
  return <LotteryScreen key={`${config.tickets} ${seed}`} {...{ config, seed, asked }} />;
}

function LotteryScreen({ config, seed, asked }: Props): ReactElement {
  const navigation = useNavigation();
  const format = FORMATS[config.format];
  const steps = useMemo(() => lotterySteps(config, seed, BROWSABLE_WINNERS), [config, seed]);
  const [isCancelled, setCancelled] = useState(false);
  const { done, result } = useWork(steps, isCancelled);
  const [choice, setChoice] = useState({ prize: 0, winner: 0 });

  const choosePrize = (key: string): void =>
    setChoice({ prize: stepRound(choice.prize, key === 'up', format.prizes.length), winner: 0 });
  const chooseWinner = (key: string, { serials }: LotteryResult): void => {
    const { length } = serials[format.prizes[choice.prize]!.pattern.id]!;
    setChoice({ ...choice, winner: stepRound(choice.winner, key === 'left', length || 1) });
  };
  const resize = (key: string): void => {
    const wanted = key === '-' ? Math.ceil(config.tickets / 10) : config.tickets * 10;
    const tickets = Math.min(wanted, MAX_TICKETS);
    if (tickets !== config.tickets)
      navigation.replace(openLottery(asked, { ...config, tickets }, seed));
  };
  const drawAgain = (): void => navigation.replace(openLottery(seedAfter(asked), config));
  const isRunning = !result && !isCancelled;

  return (
    <Screen
      title="Bingo lottery"
      status={`${counted(config.tickets, 'ticket')} · ${counted(config.balls, 'ball')}`}
      bindings={[
        !!result && {
          keys: ['left', 'right'],
          label: '←→',
          does: 'winner',
          run: (key) => chooseWinner(key, result),
        },
        !!result && { keys: ['up', 'down'], label: '↑↓', does: 'prize', run: choosePrize },
        isRunning && { keys: ['escape'], does: 'cancel', run: () => setCancelled(true) },
        isCancelled && { keys: ['enter'], does: 'carry on', run: () => setCancelled(false) },
        { keys: ['+', '=', '-'], label: '+-', does: 'tickets', run: resize },
        { keys: ['n'], does: 'new', run: drawAgain },
      ]}
      help={
        <BingoHelp format={format} balls={config.balls}>
          <Text>
            In the lottery all tickets play under one draw. + plays ten times as many and − a tenth;
            n deals and draws anew. You can look at each prize's first{' '}
            {formatNumber(BROWSABLE_WINNERS)} winners.
          </Text>
        </BingoHelp>
      }
      invitation={lotteryInvitation(config, seed)}
    >
      {result ? (
        <LotteryTable {...{ format, seed, result, ...choice }} />
      ) : (
        <Box
          flexGrow={1}
          flexDirection="column"
          alignItems="center"
          justifyContent="center"
          gap={1}
        >
          <Text bold>{isCancelled ? 'Cancelled' : 'Checking tickets…'}</Text>
          <ProgressBar done={done / config.tickets} width={50} />
          <Text>{`${formatNumber(done)} of ${formatNumber(config.tickets)}`}</Text>
        </Box>
      )}
    </Screen>
  );
}

function stepRound(index: number, isBackwards: boolean, count: number): number {
  return (index + (isBackwards ? count - 1 : 1)) % count;
}
