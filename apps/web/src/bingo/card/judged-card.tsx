import { isSeatLost } from '@parlour/client/internal/rooms';
import { useSnapshot } from '@parlour/client/react';
import {
  formatOf,
  isShowable,
  markLinkedCard,
  type LinkedCard,
} from '@parlour/engine/internal/bingo';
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
import { Button, ButtonLink } from '../../ui/button.tsx';
import { Notice } from '../../ui/notice.tsx';
import { InPlay } from '../night/floor/in-play.tsx';
import { Judgement } from '../night/floor/judgement.tsx';
import { Post } from '../night/floor/post.tsx';
import { pageColours } from '../night/page-tab.tsx';
import styles from '../night/verdict.module.css';
import { Ticket } from '../ticket.tsx';
import type { CardsNight } from './cards-night.ts';

interface JudgedCardProps {
  card: LinkedCard;
  night: CardsNight;
  /** Turns to marking it by hand. */
  onPlay: () => void;
}

/** A scanned card on the device of a checker, a caller or the host. */
export function JudgedCard({ card, night, onPlay }: JudgedCardProps): ReactNode {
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
          isShowable(card) && (
            <div style={pageColours(pageOfSeries(view, card.series))}>
              <Ticket
                format={formatOf(card.format)}
                card={markLinkedCard(card, [])}
                label={t('web.night.card', { serial: card.serial })}
              />
            </div>
          )
        )}
        <ButtonLink href={room ? `/room/${id}` : `/bingo/night?id=${id}`} tone="quiet">
          {view.host ? t('web.card.to-desk') : t('web.card.type-a-number')}
        </ButtonLink>
        {isShowable(card) && (
          <Button tone="quiet" onClick={onPlay}>
            {t('web.card.play')}
          </Button>
        )}
      </Post>
    </>
  );
}

function describeMismatch(view: NightView, { series, serial, format }: LinkedCard): string {
  const { game, page } = view;
  const [printed, held] = [formatOf(format).fingerprint, formatOf(view).fingerprint];
  if (printed && held && printed !== held) return t('deck.other-deck', { printed, held });
  const own = pageOfSeries(view, series);
  return own && page && own !== page
    ? t('web.card.other-page', { serial, own: namePage(own), page: namePage(page) })
    : t('web.card.other-cards', { serial, game, format: formatOf(view).name });
}
