import {
  ballName,
  FORMATS,
  isPlainFromPicture,
  summariseStanding,
  takesAnyCell,
} from '@parlour/engine/internal/bingo';
import {
  describeCorrected,
  describeNight,
  describeRule,
  describeWinners,
  nameNight,
  nameOpenPrize,
  patternOfPrize,
  type NightView,
} from '@parlour/engine/internal/night';
import { BingoGuest, REMOVED_ADVICE } from '@parlour/client/internal/rooms';
import { useSnapshot } from '@parlour/client/react';
import { say, t } from '@parlour/messages';
import { useState, type CSSProperties, type ReactNode } from 'react';
import { Balls } from '../../bingo/ball.tsx';
import { CallBoard } from '../../bingo/board.tsx';
import { Cup } from '../../bingo/cup.tsx';
import { PrizePicture } from '../../bingo/night/prize.tsx';
import { Corrections, Digest, DrawFacts, Results } from '../../bingo/night/results.tsx';
import { shoutFor } from '../../bingo/night/shout.ts';
import { useWakeLock } from '../../bingo/night/use-wake-lock.ts';
import { Ticket } from '../../bingo/ticket.tsx';
import { LanguageSwitch } from '../../shell/language-switch.tsx';
import { useSection } from '../../shell/use-section.ts';
import { Button, ButtonLink } from '../../ui/button.tsx';
import { DeadEnd } from '../../ui/dead-end.tsx';
import { Notice } from '../../ui/notice.tsx';
import { Fold, Panel, Remark } from '../../ui/panel.tsx';
import type { SeatProps } from '../games.tsx';
import { Welcome } from '../welcome.tsx';
import { BingoDoor } from './door.tsx';
import styles from './guest.module.css';
import { Wins } from './wins.tsx';

const RECENT_BALLS = 5;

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
  return view.status === 'ended' ? <Interval view={view} /> : <Playing guest={guest} />;
}

function Playing({ guest }: { guest: BingoGuest }): ReactNode {
  const { view, byHand, cards } = useSnapshot(guest);
  const { game, called } = view;
  const format = FORMATS[view.format];
  const pattern = patternOfPrize(view, view.prize);
  const { alternatives, summary } = pattern;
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
        <Button icon="pencil" aria-pressed={byHand} onClick={() => void guest.setByHand(!byHand)}>
          {t('web.guest.by-hand')}
        </Button>
      </div>
      <Latest view={view} />
      <div className={styles.scroll}>
        {corrected && <Notice>{say(corrected)}</Notice>}
        <ul
          aria-label={t('web.guest.cards')}
          tabIndex={0}
          className={styles.cards}
          data-strip={format.strip || undefined}
        >
          {cards.map(({ serial, card }) => (
            <li key={`${format.id} ${serial}`} className={styles.card}>
              <Ticket
                format={format}
                card={card}
                label={t('web.guest.card', { serial })}
                // Outlining the nearest of several ways would move about with every mark.
                wanted={alternatives.length > 1 || takesAnyCell(pattern) ? 0 : card.prizes[0]!.mask}
                onDaub={byHand ? (number) => void guest.toggle(serial, number) : undefined}
              />
              <p className="spread remark">
                {t('web.guest.card', { serial })}{' '}
                <strong>
                  {card.prizes[0]!.won
                    ? t('web.guest.complete')
                    : say(summariseStanding(card.prizes[0]!))}
                </strong>
              </p>
            </li>
          ))}
        </ul>
        <div className={styles.facts}>
          <Panel title={t('web.guest.called')}>
            <CallBoard format={format} called={called} />
          </Panel>
          <Wins view={view} />
          <Fold
            title={t('web.guest.prizes')}
            value={t('web.guest.prize-of', { prize: view.prize + 1, prizes: view.prizes.length })}
          >
            <Results game={view} />
            <Remark>
              {t('web.guest.to-win', { pattern: summary })}
              {view.lastBall && ` ${say(describeRule(true))}`}
            </Remark>
            <DrawFacts game={view} />
            <Corrections game={view} />
          </Fold>
          <LanguageSwitch />
        </div>
      </div>
      <Claim guest={guest} />
    </div>
  );
}

function Latest({ view }: { view: NightView }): ReactNode {
  const format = FORMATS[view.format];
  const [latest, ...recent] = view.called.slice(-RECENT_BALLS - 1).reverse();
  const { reward } = view.prizes[view.prize]!;
  const pattern = patternOfPrize(view, view.prize);
  return (
    <div className={styles.latest}>
      <Cup format={format} ball={latest} />
      <div className={styles.prize}>
        <PrizePicture game={view} prize={view.prize} />
        <div>
          <h2>
            {say(nameOpenPrize(view))} {reward && <strong>{reward}</strong>}
          </h2>
          {!isPlainFromPicture(pattern) && <p>{say(pattern.summary)}</p>}
        </div>
      </div>
      {recent.length > 0 ? (
        <Balls format={format} numbers={recent} label={t('web.guest.recent')} />
      ) : (
        <Remark>
          {latest === undefined ? t('web.guest.eyes-down') : t('web.guest.first-ball')}
        </Remark>
      )}
      <p role="status" className="spoken">
        {latest !== undefined && ballName(format, latest)}
      </p>
    </div>
  );
}

function Interval({ view }: { view: NightView }): ReactNode {
  const { game, games, closed } = view;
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
      <Wins view={view} />
      <Panel title={t('web.guest.game-ended', { game })}>
        <Results game={view} />
        <Digest view={view} />
      </Panel>
      <Fold title={t('web.guest.draw')} value={t('web.guest.balls', { count: view.called.length })}>
        <DrawFacts game={view} />
        <Corrections game={view} />
      </Fold>
      {closed && <ButtonLink href="/bingo">{t('web.hall.play-alone')}</ButtonLink>}
    </Welcome>
  );
}

function Claim({ guest }: { guest: BingoGuest }): ReactNode {
  const { view, news, isClaiming } = useSnapshot(guest);
  const winners = describeWinners(view, view.prize);
  return (
    <div className={styles.claim} data-news={news?.kind}>
      <div role="status">
        {(news ?? winners) && (
          <p>
            {news && <strong>{say(news.words)}</strong>} {winners && say(winners)}
          </p>
        )}
      </div>
      <button type="button" onClick={() => void guest.claim()}>
        {isClaiming ? t('screen.guest.checking') : shoutFor(view)}
      </button>
    </div>
  );
}
