import { isSeatLost } from '@parlour/client/internal/rooms';
import { useSnapshot } from '@parlour/client/react';
import { formatOf, type LinkedCard } from '@parlour/engine/internal/bingo';
import {
  namePage,
  pageOfSeries,
  seriesOfCard,
  type NightView,
} from '@parlour/engine/internal/night';
import { say, t } from '@parlour/messages';
import type { ReactNode } from 'react';
import { SaveNotices } from '../../play/save-notices.tsx';
import { Connection } from '../../rooms/connection.tsx';
import { ButtonLink } from '../../ui/button.tsx';
import { Notice } from '../../ui/notice.tsx';
import { InPlay } from '../night/floor/in-play.tsx';
import { Judgement } from '../night/floor/judgement.tsx';
import { Post } from '../night/floor/post.tsx';
import { pageColours } from '../night/page-tab.tsx';
import styles from '../night/verdict.module.css';
import type { CardsNight } from './cards-night.ts';
import { UnmarkedCard } from './plain-card.tsx';

/** A scanned card on the device of a checker, a caller or the host. */
export function JudgedCard({ card, night }: { card: LinkedCard; night: CardsNight }): ReactNode {
  const { id, client, room } = night;
  const { view, notices } = useSnapshot(client);
  const ending = notices.find(isSeatLost);
  const isInPlay = card.format === view.format && seriesOfCard(view, card.serial) === card.series;
  return (
    <>
      {room && <Connection room={room} />}
      <Post view={view}>
        {!room && <SaveNotices notices={notices} />}
        {ending ? <Notice>{say(ending)}</Notice> : <InPlay view={view} />}
        {!ending && !isInPlay && (
          <p role="status" className={styles.line}>
            <strong className="lead">{t('web.card.not-in-play')}</strong>{' '}
            {describeMismatch(view, card)}
          </p>
        )}
        {!ending && isInPlay ? (
          <Judgement night={client} place={`bingo-night/${id}`} card={{ serial: card.serial }} />
        ) : (
          <div style={pageColours(pageOfSeries(view, card.series))}>
            <UnmarkedCard card={card} />
          </div>
        )}
        <ButtonLink href={room ? `/room/${id}` : `/bingo/night?id=${id}`} tone="quiet">
          {view.host ? t('web.card.to-desk') : t('web.card.type-a-number')}
        </ButtonLink>
      </Post>
    </>
  );
}

function describeMismatch(view: NightView, { series, serial }: LinkedCard): string {
  const { game, page, format } = view;
  const own = pageOfSeries(view, series);
  return own && page && own !== page
    ? t('web.card.other-page', { serial, own: namePage(own), page: namePage(page) })
    : t('web.card.other-cards', { serial, game, format: formatOf(format).name });
}
