import { nightMove } from '@parlour/engine/bingo/night/game';
import type { Serials } from '@parlour/engine/bingo/night/serials';
import { useState, type ReactNode } from 'react';
import { Notice } from '../../../ui/notice.tsx';
import { CardsForm } from '../../cards/form.tsx';
import styles from './cards.module.css';
import { Sales } from './sales.tsx';
import type { Hosting } from './use-hosting.ts';

/** Printing the night's cards, and saying which are in play. */
export function Cards({ night }: { night: Hosting }): ReactNode {
  const { view, host } = night;
  const [problem, setProblem] = useState<string>();
  const formats = [...new Set([view, ...host.unplayed].map(({ format }) => format))];

  async function count(printed: Serials): Promise<void> {
    const last = printed.at(-1)![1];
    const played = last > host.cards ? await night.play(nightMove('cards', last)) : undefined;
    setProblem(played?.ok === false ? played.problem.message : undefined);
  }

  return (
    <>
      {formats.length > 1 && (
        <p>This programme has {formats.length} formats, and each needs cards of its own.</p>
      )}
      {problem && <Notice>These cards are not in play. {problem}</Notice>}
      <div className={styles.cards}>
        <CardsForm
          series={view.series}
          title={view.title}
          formats={formats}
          {...(host.cards > 0 && { serials: [[1, host.cards]] })}
          onPrinted={({ serials }) => void count(serials)}
        />
        <Sales night={night} />
      </div>
    </>
  );
}
