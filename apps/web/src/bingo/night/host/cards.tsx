import { formatsToPrint, moveAfterPrinting } from '@parlour/client/internal/night';
import { useRefusal } from '@parlour/client/internal/screens';
import type { Serials } from '@parlour/engine/internal/bingo';
import { nameNight } from '@parlour/engine/internal/night';
import { say, t } from '@parlour/messages';
import type { ReactNode } from 'react';
import { Notice } from '../../../ui/notice.tsx';
import { CardsForm } from '../../cards/form.tsx';
import { CardsInPlay } from '../takings/cards-in-play.tsx';
import styles from './cards.module.css';
import type { Hosting } from './use-hosting.ts';

export function Cards({ night }: { night: Hosting }): ReactNode {
  const { view, host } = night;
  const [problem, report] = useRefusal(view);
  const formats = formatsToPrint(view);

  async function count(printed: Serials): Promise<void> {
    const move = moveAfterPrinting(host, printed);
    const played = move === undefined ? undefined : await night.desk.play(move);
    report(played);
  }

  return (
    <>
      {view.games > 1 && (
        <p>
          {formats.length > 1 && t('web.night.print.formats', { count: formats.length })}{' '}
          {t('web.night.print.shared')}
        </p>
      )}
      {problem && <Notice>{t('web.night.print.not-in-play', { cause: problem })}</Notice>}
      <div className={styles.cards}>
        <CardsForm
          series={view.series}
          title={say(nameNight(view))}
          formats={formats}
          {...(host.cards > 0 && { serials: [[1, host.cards]] })}
          onPrinted={({ serials }) => void count(serials)}
        />
        <CardsInPlay night={night} />
      </div>
    </>
  );
}
