'use client';

import { FORMATS } from '@parlour/engine/bingo/formats';
import { fullTicketNote } from '@parlour/engine/bingo/odds/words';
import type { LotteryResult } from '@parlour/engine/bingo/lottery';
import {
  lotteryInvitation,
  MAX_TICKETS,
  parseLotteryConfig,
  type LotteryConfig,
} from '@parlour/engine/bingo/lottery-config';
import { unwrap } from '@parlour/engine/result';
import type { Wish } from '@parlour/engine/session';
import { counted, formatNumber } from '@parlour/engine/words';
import { useMemo, type ReactNode } from 'react';
import { BadLink } from '../../play/bad-link.tsx';
import { Heading, WideLayout } from '../../play/layout.tsx';
import type { Address } from '../../play/query.ts';
import { ShareButton } from '../../play/share.tsx';
import { useWish } from '../../play/use-wish.ts';
import { Button, ButtonRow } from '../../ui/button.tsx';
import { Field, FieldRow, Form } from '../../ui/form.tsx';
import { useJob, type Job } from '../../ui/job/use-job.ts';
import { Notice } from '../../ui/notice.tsx';
import { Panel, Remark } from '../../ui/panel.tsx';
import { Progress } from '../../ui/progress.tsx';
import { Balls } from '../ball.tsx';
import { RulesButton } from '../help.tsx';
import styles from './screen.module.css';
import { describeWinners, Winners } from './winners.tsx';
import type { LotteryInput, LotteryProgress } from './worker.ts';

const ADDRESS: Address<LotteryConfig> = {
  names: ['format', 'balls', 'tickets'],
  parseConfig: parseLotteryConfig,
  invite: lotteryInvitation,
};

const USUAL_CONFIG = unwrap(parseLotteryConfig({}));

const spawn = (): Worker => new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });

/** The lottery: plays the one that the address asks for, and then any other. */
export function LotteryScreen(): ReactNode {
  const { wish, change, again } = useWish(ADDRESS);
  if (!wish.ok) return <BadLink problem={wish.problem} />;
  return <Draw wish={wish.value} onChange={change} onAgain={again} />;
}

interface DrawProps {
  wish: Wish<LotteryConfig>;
  onChange: (config: LotteryConfig) => void;
  onAgain: (config: LotteryConfig) => void;
}

function Draw({ wish, onChange, onAgain }: DrawProps): ReactNode {
  const config = wish.config ?? USUAL_CONFIG;
  const format = FORMATS[config.format];
  const input = useMemo(() => ({ config, seed: wish.seed }), [config, wish]);
  const [job, cancel] = useJob<LotteryInput, LotteryProgress, LotteryResult>(spawn, input);
  const [result] = job.outcomes;
  const seed = job.progress?.seed;

  /** A seed moves on only once its lottery has been seen, so more tickets can join its draw. */
  function draw(wanted: LotteryConfig): void {
    const isRepeat = result && wanted.tickets === config.tickets && wanted.balls === config.balls;
    (isRepeat ? onAgain : onChange)(wanted);
  }

  const heading = (
    <Heading title="Bingo lottery" summary="Many tickets, one draw. Who wins?">
      <RulesButton format={format} prizes={format.prizes} balls={config.balls} />
      {seed !== undefined && (
        <ShareButton
          invitation={lotteryInvitation(config, seed)}
          gives="the same tickets and the same balls"
        />
      )}
    </Heading>
  );
  return (
    <WideLayout heading={heading}>
      <div className={styles.top}>
        <Panel>
          <Form parse={(fields) => parseLotteryConfig({ ...config, ...fields })} onSubmit={draw}>
            <FieldRow key={`${config.tickets}/${config.balls}`}>
              <Field
                name="tickets"
                label="Tickets"
                inputMode="numeric"
                defaultValue={formatNumber(config.tickets)}
              />
              <Field name="balls" label="Balls" inputMode="numeric" defaultValue={config.balls} />
            </FieldRow>
            <Button type="submit" tone="primary">
              Draw
            </Button>
          </Form>
          <Remark>Up to {formatNumber(MAX_TICKETS)} tickets.</Remark>
        </Panel>
        {result ? (
          <Panel title="Winning numbers">
            <Balls format={format} numbers={result.drawn} label="Winning numbers" />
            <Remark>{fullTicketNote(format, config.balls)}</Remark>
          </Panel>
        ) : (
          <Pending job={job} tickets={config.tickets} onCancel={cancel} />
        )}
      </div>
      <p role="status" className="spoken">
        {result
          ? describeWinners(format, result)
          : job.status === 'cancelled' && 'The lottery was stopped.'}
      </p>
      {result && seed !== undefined && <Winners format={format} result={result} seed={seed} />}
    </WideLayout>
  );
}

interface PendingProps {
  job: Job<LotteryProgress, LotteryResult>;
  tickets: number;
  onCancel: () => void;
}

function Pending({ job: { status, progress }, tickets, onCancel }: PendingProps): ReactNode {
  const checked = progress?.checked ?? 0;
  const stopped = status === 'cancelled';
  if (status === 'failed') {
    return <Notice>The lottery could not start. Check your connection, then press Draw.</Notice>;
  }
  return (
    <Panel title={stopped ? 'Cancelled' : 'Checking tickets…'}>
      <Progress label="Tickets checked" done={checked} total={tickets} />
      <p className={styles.count}>
        {formatNumber(checked)} of {counted(tickets, 'ticket')}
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
