import {
  basisOf,
  describeDeadline,
  describeJackpot,
  describeLastCall,
  expectedWinners,
  formatExpected,
  formatOf,
  fullTicketNote,
  lotteryCard,
  lotteryPrizes,
  winnersHeading,
  type LotteryResult,
} from '@parlour/engine/internal/bingo';
import { say, t } from '@parlour/messages';
import { useMemo, useState, type ReactNode } from 'react';
import { Panel, Remark } from '../../ui/panel.tsx';
import { Balls } from '../ball.tsx';
import { Gallery } from '../gallery.tsx';
import { Paged } from '../paged.tsx';
import { Tally } from '../tally.tsx';
import styles from './winners.module.css';
import type { LotteryInput } from './worker.ts';

export function Winners(props: LotteryInput & { result: LotteryResult }): ReactNode {
  const { config, seed, result } = props;
  const { drawn, winners, serials } = result;
  const format = formatOf(config);
  const expected = useMemo(() => expectedWinners(config, drawn), [config, drawn]);
  const prizes = lotteryPrizes(config, drawn).map((prize) => {
    const mean = expected[prize.pattern.id];
    const details = [
      config.preset && say(describeDeadline(config, prize)),
      mean !== undefined &&
        t('web.lottery.expected', { count: formatExpected(mean), basis: basisOf(config) }),
    ];
    return { ...prize, detail: details.filter(Boolean).join(', ') };
  });
  const [picked, setPicked] = useState(config.until ?? prizes[0]!.pattern.id);
  const prize = prizes.find(({ pattern }) => pattern.id === picked)!;
  const count = winners[picked] ?? 0;
  const jackpot = describeJackpot(config, result);
  return (
    <>
      {jackpot && (
        <p className={styles.jackpot} data-won={result.jackpot}>
          <strong className="lead">{say(jackpot[0])}</strong> {say(jackpot[1])}
        </p>
      )}
      <Tally format={format} prizes={prizes} winners={winners} picked={picked} onPick={setPicked} />
      <div className={styles.numbers}>
        <Panel title={t('web.lottery.winning-numbers')}>
          <Balls format={format} numbers={drawn} label={t('web.lottery.winning-numbers')} />
          <Remark>
            {say(describeLastCall(config, result) ?? fullTicketNote(format, config.balls))}
          </Remark>
        </Panel>
      </div>
      <div className={styles.heading}>
        <h2>{say(winnersHeading(prize, count))}</h2>
        {count === 0 && <Remark>{t('web.lottery.try-again')}</Remark>}
      </div>
      <Paged key={picked} items={serials[picked] ?? []} total={count} noun="winners">
        {(shown) => (
          <Gallery
            format={format}
            label={t('web.lottery.winning-tickets')}
            tickets={shown.map((serial) => ({
              name: t('screen.lottery.ticket', { serial }),
              card: lotteryCard(config, seed, drawn, serial, prize),
            }))}
          />
        )}
      </Paged>
    </>
  );
}
