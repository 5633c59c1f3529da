'use client';

import {
  FORMATS,
  LOTTERY_OPTIONS,
  lotteryInvitation,
  lotteryPrizes,
  parseLotteryConfig,
  USUAL_LOTTERY,
  type LotteryConfig,
  type LotteryResult,
} from '@parlour/engine/internal/bingo';
import { counted, formatNumber } from '@parlour/engine/internal/shared';
import { freshSeed } from '@parlour/rng/seed';
import { useEffect, useMemo, type ReactNode } from 'react';
import { BadLink } from '../../play/bad-link.tsx';
import { Heading, WideLayout } from '../../play/layout.tsx';
import { formatQuery, type Address } from '../../play/query.ts';
import { ShareButton } from '../../play/share.tsx';
import { useRounds } from '../../play/use-rounds.ts';
import { Button, ButtonRow } from '../../ui/button.tsx';
import { useJob, type Job } from '../../ui/job/use-job.ts';
import { Loading } from '../../ui/loading.tsx';
import { Notice } from '../../ui/notice.tsx';
import { Panel, Remark } from '../../ui/panel.tsx';
import { Progress } from '../../ui/progress.tsx';
import { RulesButton } from '../help.tsx';
import { describeTally } from '../tally.tsx';
import styles from './screen.module.css';
import { Settings } from './settings.tsx';
import { Winners } from './winners.tsx';
import type { LotteryInput } from './worker.ts';

const ADDRESS: Address<LotteryConfig> = {
  options: LOTTERY_OPTIONS,
  parseConfig: parseLotteryConfig,
  invite: lotteryInvitation,
};

const spawn = (): Worker => new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });

export function LotteryScreen(): ReactNode {
  const { wish, change, again } = useRounds(ADDRESS);
  const input = useMemo(() => {
    if (!wish.ok || wish.value.seed === undefined) return undefined;
    return { config: wish.value.config ?? USUAL_LOTTERY, seed: wish.value.seed };
  }, [wish]);

  // Nothing saves a lottery, so its seed goes into the address before a ball is drawn.
  useEffect(() => {
    if (!wish.ok || wish.value.seed !== undefined) return;
    const query = formatQuery(ADDRESS, wish.value.config ?? USUAL_LOTTERY, freshSeed());
    // On arrival the router hears of changes to the address only once its own effects have run.
    const timer = setTimeout(() => history.replaceState(null, '', `?${query}`));
    return () => clearTimeout(timer);
  }, [wish]);

  if (!wish.ok) return <BadLink problem={wish.problem} />;
  return input ? <Draw input={input} onChange={change} onAgain={again} /> : <Loading />;
}

interface DrawProps {
  input: LotteryInput;
  onChange: (config: LotteryConfig) => void;
  onAgain: (config: LotteryConfig) => void;
}

function Draw({ input, onChange, onAgain }: DrawProps): ReactNode {
  const { config, seed } = input;
  const [job, cancel] = useJob<LotteryInput, number, LotteryResult>(spawn, input);
  const [result] = job.outcomes;
  const prizes = lotteryPrizes(config, result?.drawn ?? []);
  const settings = formatQuery(ADDRESS, config);

  /** Keeps the seed unless these settings were just played, so more tickets can join a draw. */
  function draw(wanted: LotteryConfig): void {
    (result && formatQuery(ADDRESS, wanted) === settings ? onAgain : onChange)(wanted);
  }

  const heading = (
    <Heading title="Bingo lottery" summary="Many tickets, one draw. Who wins?">
      <RulesButton
        format={FORMATS[config.format]}
        prizes={prizes}
        balls={config.until === undefined ? config.balls : undefined}
      />
      <ShareButton
        invitation={lotteryInvitation(config, seed)}
        gives="the same tickets and the same balls"
      />
    </Heading>
  );
  return (
    <WideLayout heading={heading}>
      <div className={styles.lottery}>
        <Settings key={settings} config={config} onDraw={draw} />
        {result ? (
          <Winners config={config} seed={seed} result={result} />
        ) : (
          <Pending job={job} tickets={config.tickets} onCancel={cancel} />
        )}
      </div>
      <p role="status" className="spoken">
        {result
          ? describeTally(prizes, result.winners)
          : job.status === 'cancelled' && 'The lottery was stopped.'}
      </p>
    </WideLayout>
  );
}

interface PendingProps {
  job: Job<number, LotteryResult>;
  tickets: number;
  onCancel: () => void;
}

function Pending({ job: { status, progress = 0 }, tickets, onCancel }: PendingProps): ReactNode {
  const stopped = status === 'cancelled';
  if (status === 'failed') {
    return <Notice>The lottery could not start. Check your connection, then press Draw.</Notice>;
  }
  return (
    <Panel title={stopped ? 'Cancelled' : 'Checking tickets…'}>
      <Progress label="Tickets checked" done={progress} total={tickets} />
      <p className={styles.count}>
        {formatNumber(progress)} of {counted(tickets, 'ticket')}
      </p>
      {stopped ? (
        <Remark>Press Draw to start again; fewer tickets take less time.</Remark>
      ) : (
        <ButtonRow>
          <Button onClick={onCancel}>Cancel</Button>
        </ButtonRow>
      )}
    </Panel>
  );
}
