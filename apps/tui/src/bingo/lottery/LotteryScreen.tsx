import { isDeepStrictEqual } from 'node:util';
import { fieldsOf, unwrap } from '@parlour/engine';
import {
  formatOf,
  lotteryInvitation,
  lotteryPrizes,
  lotterySteps,
  MAX_TICKETS,
  nameLottery,
  parseLotteryConfig,
  USUAL_LOTTERY,
  type BingoConfig,
  type LotteryConfig,
  type LotteryResult,
} from '@parlour/engine/internal/bingo';
import { say, t } from '@parlour/messages';
import { freshSeed, type Seed } from '@parlour/rng/seed';
import { Text } from 'ink';
import { useMemo, useState, type ReactElement } from 'react';
import { seedAfter } from '../../cli/seeds.ts';
import { useNavigation } from '../../screen/navigation.ts';
import { Screen } from '../../screen/Screen.tsx';
import { Centred } from '../../screen/space.tsx';
import { ProgressBar } from '../../screen/text.tsx';
import { cycled } from '../../screen/window.ts';
import { useWork } from '../../screen/work.ts';
import { drafts } from '../../storage/drafts.ts';
import { BingoHelp } from '../BingoHelp.tsx';
import { usePicker } from '../patterns/use-picker.ts';
import { LotteryTable } from './LotteryTable.tsx';

/** How many winners of each prize can be looked at. */
const BROWSABLE_WINNERS = 1000;

interface Props {
  readonly config: LotteryConfig;
  readonly seed: Seed;
  /** The seed that the player asked for, if any. */
  readonly asked: Seed | undefined;
}

const SHOWN = 'lottery/shown';

/** The last draw stays until another is asked for, by its settings, by a seed or with `n`. */
export function openLottery(asked: Seed | undefined, config?: LotteryConfig): ReactElement {
  const { config: stored, seed } = fieldsOf(drafts.get(SHOWN));
  const last = parseLotteryConfig(stored);
  const fits = last.ok && (!config || isDeepStrictEqual(config, last.value));
  return fits && typeof seed === 'string' && asked === undefined
    ? draw(asked, last.value, seed)
    : draw(asked, config ?? USUAL_LOTTERY);
}

function draw(
  asked: Seed | undefined,
  config: LotteryConfig,
  seed: Seed = asked ?? freshSeed(),
): ReactElement {
  if (asked === undefined) drafts.set(SHOWN, { config, seed });
  return (
    <LotteryScreen key={JSON.stringify([config, seed])} config={config} seed={seed} asked={asked} />
  );
}

function LotteryScreen({ config, seed, asked }: Props): ReactElement {
  const navigation = useNavigation();
  const format = formatOf(config);
  const steps = useMemo(() => lotterySteps(config, seed, BROWSABLE_WINNERS), [config, seed]);
  const [isCancelled, setCancelled] = useState(false);
  const { done, result } = useWork(steps, isCancelled);
  const prizes = lotteryPrizes(config, result?.drawn ?? []);
  const goal = prizes.findIndex(({ pattern }) => pattern.id === config.until);
  const [choice, setChoice] = useState({ prize: Math.max(0, goal), winner: 0 });

  const choosePrize = (key: string): void =>
    setChoice({ prize: cycled(choice.prize, key, prizes.length), winner: 0 });
  const chooseWinner = (key: string, { serials }: LotteryResult): void => {
    const { length } = serials[prizes[choice.prize]!.pattern.id]!;
    setChoice({ ...choice, winner: cycled(choice.winner, key, length || 1) });
  };
  const change = (next: LotteryConfig): void => navigation.replace(draw(asked, next, seed));
  const resize = (key: string): void => {
    const wanted = key === '-' ? Math.ceil(config.tickets / 10) : config.tickets * 10;
    const tickets = Math.min(wanted, MAX_TICKETS);
    if (tickets !== config.tickets) change({ ...config, tickets });
  };
  const pick = usePicker(config, (game) => draw(asked, withGame(config, game), seed));
  const drawAgain = (): void => navigation.replace(draw(seedAfter(asked), config));
  const isRunning = !result && !isCancelled;

  return (
    <Screen
      title={t('screen.lottery.title')}
      status={`${t('screen.bingo.tickets', { count: config.tickets })} · ${say(nameLottery(config))}`}
      bindings={[
        !!result && {
          keys: ['left', 'right'],
          does: t('terminal.lottery.key.winner'),
          run: (key) => chooseWinner(key, result),
        },
        !!result && {
          keys: ['up', 'down'],
          does: t('terminal.lottery.key.prize'),
          run: choosePrize,
        },
        isRunning && {
          keys: ['escape'],
          does: t('terminal.lottery.key.cancel'),
          run: () => setCancelled(true),
        },
        isCancelled && {
          keys: ['enter'],
          does: t('terminal.lottery.key.carry-on'),
          run: () => setCancelled(false),
        },
        {
          keys: ['+', '=', '-'],
          label: '+-',
          does: t('terminal.lottery.key.tickets'),
          run: resize,
        },
        { keys: ['n'], does: t('terminal.lottery.key.new-draw'), run: drawAgain },
        {
          keys: ['d'],
          does: t('terminal.lottery.key.length'),
          run: () => change(nextDraw(config)),
        },
        pick,
      ]}
      help={
        <BingoHelp format={format} prizes={prizes}>
          {[
            t('terminal.lottery.help.winners', { count: BROWSABLE_WINNERS }),
            t('terminal.lottery.help.keys', { again: 'n', length: 'd', modes: 'm' }),
          ]}
        </BingoHelp>
      }
      invitation={lotteryInvitation(config, seed)}
    >
      {result ? (
        <LotteryTable config={config} seed={seed} result={result} {...choice} />
      ) : (
        <Centred gap={1}>
          <Text bold>
            {isCancelled ? t('screen.lottery.cancelled') : t('screen.lottery.checking')}
          </Text>
          <ProgressBar done={done / config.tickets} width={50} />
          <Text>{t('terminal.lottery.progress', { done, total: config.tickets })}</Text>
        </Centred>
      )}
    </Screen>
  );
}

/** A draw until a win stays one, unless the player has just chosen a number of balls. */
function withGame({ tickets, until }: LotteryConfig, game: BingoConfig): LotteryConfig {
  const kept = parseLotteryConfig({
    ...game,
    tickets,
    ...(until !== undefined && { until: true }),
  });
  return kept.ok ? kept.value : { ...game, tickets };
}

/** A fixed draw, then one until a win, then Bingo Loto if the game allows it, and round again. */
function nextDraw({ format, pattern, tickets, until, preset }: LotteryConfig): LotteryConfig {
  const game = { format, pattern, tickets };
  const rule = until === undefined ? { until: true } : preset ? {} : { preset: 'bingo-loto' };
  const next = parseLotteryConfig({ ...game, ...rule });
  return unwrap(next.ok ? next : parseLotteryConfig(game));
}
