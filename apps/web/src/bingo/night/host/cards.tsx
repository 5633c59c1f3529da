import { formatsToPrint, moveAfterPrinting } from '@parlour/client/internal/night';
import type { Serials } from '@parlour/engine/internal/bingo';
import { useState, type ReactNode } from 'react';
import { Notice } from '../../../ui/notice.tsx';
import { CardsForm } from '../../cards/form.tsx';
import styles from './cards.module.css';
import { Sales } from './sales.tsx';
import type { Hosting } from './use-hosting.ts';

export function Cards({ night }: { night: Hosting }): ReactNode {
  const { view, host } = night;
  const [problem, setProblem] = useState<string>();
  const formats = formatsToPrint(view);

  async function count(printed: Serials): Promise<void> {
    const move = moveAfterPrinting(host, printed);
    const played = move === undefined ? undefined : await night.desk.play(move);
    setProblem(played?.ok === false ? played.problem.message : undefined);
  }

  return (
    <>
      {view.games > 1 && (
        <p>
          {formats.length > 1 &&
            `This programme has ${formats.length} formats, and each needs cards of its own. `}
          Games of one format share their cards: if guests mark in ink, print a copy for each game.
        </p>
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
