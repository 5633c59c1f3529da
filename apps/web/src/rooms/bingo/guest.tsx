import { formatOf, takesAnyCell } from '@parlour/engine/internal/bingo';
import {
  describeCorrected,
  describeNight,
  describeWinners,
  nameNight,
  openPrizes,
  patternOfPrize,
  type NightView,
} from '@parlour/engine/internal/night';
import { BingoGuest, describeHeld, REMOVED_ADVICE } from '@parlour/client/internal/rooms';
import { useSnapshot } from '@parlour/client/react';
import { list, say, t } from '@parlour/messages';
import { useState, type CSSProperties, type ReactNode } from 'react';
import { IntervalBand } from '../../bingo/night/interval-band.tsx';
import { pageColours } from '../../bingo/night/page-tab.tsx';
import { Corrections, Digest, DrawFacts, Results } from '../../bingo/night/results.tsx';
import { shoutFor } from '../../bingo/night/shout.ts';
import { useWakeLock } from '../../bingo/night/use-wake-lock.ts';
import { Ticket } from '../../bingo/ticket.tsx';
import { useSection } from '../../shell/use-section.ts';
import { Button, ButtonLink } from '../../ui/button.tsx';
import { DeadEnd } from '../../ui/dead-end.tsx';
import { Notice } from '../../ui/notice.tsx';
import { Fold, Panel } from '../../ui/panel.tsx';
import type { SeatProps } from '../games.tsx';
import { Welcome } from '../welcome.tsx';
import { BingoDoor } from './door.tsx';
import { Facts } from './facts.tsx';
import styles from './guest.module.css';
import { Latest } from './latest.tsx';
import { Wins } from './wins.tsx';

export function Guest({ seat, onSeated }: SeatProps<NightView>): ReactNode {
  const [guest] = useState(() => new BingoGuest(seat));
  const { view } = useSnapshot(guest);
  const { removed } = view.you!;
  const [isAtDoor, setAtDoor] = useState(false);
  useSection('/bingo');
  useWakeLock(!view.closed && !removed);
  if (isAtDoor) return <BingoDoor room={seat.room} onSeated={onSeated} />;
  if (removed) {
    return (
      <DeadEnd
        tiles={t('web.guest.removed.tiles')}
        title={t('web.guest.removed.title')}
        advice={say(REMOVED_ADVICE)}
      >
        <Wins view={view} />
        {seat.room.hasFreeSeat && (
          <Button onClick={() => setAtDoor(true)}>{t('web.guest.removed.join-again')}</Button>
        )}
        <ButtonLink href="/bingo">{t('web.hall.play-alone')}</ButtonLink>
      </DeadEnd>
    );
  }
  return view.status === 'ended' ? <BetweenGames view={view} /> : <Playing guest={guest} />;
}

function Playing({ guest }: { guest: BingoGuest }): ReactNode {
  const { view, byHand, cards } = useSnapshot(guest);
  const { game, noCaller } = view;
  const format = formatOf(view);
  const pattern = patternOfPrize(view, view.prize);
  const isOneShape =
    openPrizes(view).length === 1 && pattern.alternatives.length === 1 && !takesAnyCell(pattern);
  const corrected = describeCorrected(view);

  return (
    <div
      className={styles.guest}
      style={{ '--across': cards.length === 4 ? 2 : Math.min(cards.length, 3) } as CSSProperties}
      data-alone
    >
      <div className={styles.heading}>
        <div>
          <h1>{say(nameNight(view))}</h1>
          <p className="remark">
            {t('web.guest.heading', { game, cards: cards.length, name: view.you!.name })}
          </p>
        </div>
        {!noCaller && (
          <Button icon="pencil" aria-pressed={byHand} onClick={() => void guest.setByHand(!byHand)}>
            {t('web.guest.by-hand')}
          </Button>
        )}
      </div>
      <Latest view={view} />
      <div className={styles.scroll}>
        {corrected && <Notice>{say(corrected)}</Notice>}
        <ul
          aria-label={t('web.guest.cards')}
          tabIndex={0}
          className={styles.cards}
          data-strip={format.strip || undefined}
          style={pageColours(view.page)}
        >
          {cards.map(({ serial, card }) => (
            <li key={`${format.id} ${serial}`} className={styles.card}>
              <Ticket
                format={format}
                card={card}
                label={t('web.guest.card', { serial })}
                // Outlining the nearest of several ways would move about with every mark.
                wanted={isOneShape ? card.prizes[0]!.mask : 0}
                onDaub={byHand ? (number) => void guest.toggle(serial, number) : undefined}
              />
              <p className="spread remark">
                {t('web.guest.card', { serial })} <strong>{describeHeld(view, card)}</strong>
              </p>
            </li>
          ))}
        </ul>
        <Facts view={view} />
      </div>
      <Claim guest={guest} />
    </div>
  );
}

function BetweenGames({ view }: { view: NightView }): ReactNode {
  const { game, games, closed, deck, noCaller } = view;
  const count = view.called.length;
  const coming =
    game < games
      ? t('web.guest.next-game', { game: game + 1, games })
      : t('web.guest.any-further-game');
  return (
    <Welcome
      tiles="BINGO"
      title={say(nameNight(view))}
      summary={closed ? say(describeNight(view)) : coming}
    >
      {view.interval && <IntervalBand interval={view.interval} />}
      <Wins view={view} />
      <Panel title={t('web.guest.game-ended', { game })}>
        <Results game={view} />
        <Digest view={view} />
      </Panel>
      {!noCaller && (
        <Fold
          title={t('web.guest.draw')}
          value={deck ? t('web.guest.calls', { count }) : t('web.guest.balls', { count })}
        >
          <DrawFacts game={view} />
          <Corrections game={view} />
        </Fold>
      )}
      {closed && <ButtonLink href="/bingo">{t('web.hall.play-alone')}</ButtonLink>}
    </Welcome>
  );
}

function Claim({ guest }: { guest: BingoGuest }): ReactNode {
  const { view, news, isClaiming } = useSnapshot(guest);
  const winners = say(
    list(
      openPrizes(view).map((prize) => describeWinners(view, prize)),
      ' ',
    ),
  );
  return (
    <div className={styles.claim} data-news={news?.kind}>
      <div role="status">
        {(news ?? winners) && (
          <p>
            {news && <strong>{say(news.words)}</strong>} {winners}
          </p>
        )}
      </div>
      <button type="button" onClick={() => void guest.claim()}>
        {isClaiming ? t('screen.guest.checking') : shoutFor(view)}
      </button>
    </div>
  );
}
