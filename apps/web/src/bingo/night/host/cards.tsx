import {
  checkSingleCards,
  formatsToPrint,
  moveAfterPrinting,
} from '@parlour/client/internal/night';
import { useDraft, useRefusal } from '@parlour/client/internal/screens';
import type { Serials } from '@parlour/engine/internal/bingo';
import { nameNight } from '@parlour/engine/internal/night';
import { say, t } from '@parlour/messages';
import type { ReactNode } from 'react';
import { Notice } from '../../../ui/notice.tsx';
import { Segments } from '../../../ui/segments.tsx';
import { CardsForm } from '../../cards/form.tsx';
import { LinksFold } from '../../links/fold.tsx';
import { CardsInPlay } from '../takings/cards-in-play.tsx';
import { Books } from './books.tsx';
import styles from './cards.module.css';
import type { Hosting } from './use-hosting.ts';

const KINDS = ['cards', 'books'] as const;

type Kind = (typeof KINDS)[number];

export function Cards({ night }: { night: Hosting }): ReactNode {
  const [chosen, choose] = useDraft<Kind | null>(`${night.place}/printing`, null, (kept) =>
    KINDS.includes(kept as Kind),
  );
  const kind = chosen ?? (night.view.books ? 'books' : 'cards');
  return (
    <div className={styles.cards}>
      <div className="stack">
        <Segments
          label={t('web.night.print.what')}
          options={KINDS}
          value={kind}
          name={(one) =>
            one === 'books' ? t('screen.print.books') : t('screen.print.single-cards')
          }
          onChange={choose}
        />
        {kind === 'books' ? <Books night={night} /> : <SingleCards night={night} />}
      </div>
      <div className="stack">
        <LinksFold night={night} />
        <CardsInPlay night={night} />
      </div>
    </div>
  );
}

function SingleCards({ night }: { night: Hosting }): ReactNode {
  const { view, host } = night;
  const [problem, report] = useRefusal(view);
  const formats = formatsToPrint(view);

  async function count(printed: Serials): Promise<void> {
    const move = moveAfterPrinting(view, printed);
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
      <CardsForm
        series={view.series}
        title={say(nameNight(view))}
        formats={formats}
        first={(view.books ?? 0) + 1}
        {...(host.cards > 0 && { count: host.cards })}
        check={(serials) => checkSingleCards(view, serials)}
        onPrinted={({ serials }) => void count(serials)}
      />
    </>
  );
}
