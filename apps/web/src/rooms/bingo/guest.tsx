import { ballName, FORMATS } from '@parlour/engine/internal/bingo';
import {
  describeWinners,
  LAST_BALL_RULE,
  patternOfPrize,
  type NightView,
} from '@parlour/engine/internal/night';
import { counted } from '@parlour/engine/internal/shared';
import { BingoGuest, REMOVED_ADVICE } from '@parlour/client/internal/rooms';
import { useSnapshot } from '@parlour/client/react';
import { useState, type CSSProperties, type ReactNode } from 'react';
import { Balls } from '../../bingo/ball.tsx';
import { CallBoard } from '../../bingo/board.tsx';
import { Cup } from '../../bingo/cup.tsx';
import { PrizePicture } from '../../bingo/night/prize.tsx';
import { Corrections, Digest, DrawFacts, Results } from '../../bingo/night/results.tsx';
import { useWakeLock } from '../../bingo/night/use-wake-lock.ts';
import { Ticket } from '../../bingo/ticket.tsx';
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
      <DeadEnd tiles="OUT" title="The host has removed you" advice={REMOVED_ADVICE}>
        <Wins view={view} />
        {seat.room.hasFreeSeat && <Button onClick={() => setAtDoor(true)}>Join again</Button>}
        <ButtonLink href="/bingo">Play on your own</ButtonLink>
      </DeadEnd>
    );
  }
  return view.status === 'ended' ? <Interval view={view} /> : <Playing guest={guest} />;
}

function Playing({ guest }: { guest: BingoGuest }): ReactNode {
  const { view, byHand, cards } = useSnapshot(guest);
  const { game, called } = view;
  const format = FORMATS[view.format];
  const { id, alternatives, description } = patternOfPrize(view, view.prize);

  return (
    <div
      className={styles.guest}
      style={{ '--across': cards.length === 4 ? 2 : Math.min(cards.length, 3) } as CSSProperties}
      data-alone
    >
      <div className={styles.heading}>
        <div>
          <h1>{view.title}</h1>
          <p className="remark">
            Game {game} · {counted(cards.length, 'card')} · {view.you!.name}
          </p>
        </div>
        <Button icon="pencil" aria-pressed={byHand} onClick={() => void guest.setByHand(!byHand)}>
          Mark by hand
        </Button>
      </div>
      <Latest view={view} />
      <div className={styles.scroll}>
        {view.corrected && <Notice>{view.corrected}</Notice>}
        <ul
          aria-label="Your cards"
          tabIndex={0}
          className={styles.cards}
          data-strip={format.strip || undefined}
        >
          {cards.map(({ serial, card }) => (
            <li key={`${format.id} ${serial}`} className={styles.card}>
              <Ticket
                format={format}
                card={card}
                label={`Card ${serial}`}
                // Outlining the nearest of several ways would move about with every mark.
                wanted={id !== 'full' && alternatives.length === 1 ? alternatives[0]! : 0}
                onDaub={byHand ? (number) => void guest.toggle(serial, number) : undefined}
              />
              <p className="spread remark">
                Card {serial}{' '}
                <strong>{card.prizes[0]!.won ? 'Complete!' : card.prizes[0]!.summary}</strong>
              </p>
            </li>
          ))}
        </ul>
        <div className={styles.facts}>
          <Panel title="Called so far">
            <CallBoard format={format} called={called} />
          </Panel>
          <Wins view={view} />
          <Fold title="Prizes" value={`${view.prize + 1} of ${view.prizes.length}`}>
            <Results game={view} />
            <Remark>
              To win now: {description}. Press Bingo, and the balls are checked whatever you have
              marked.
              {view.lastBall && ` ${LAST_BALL_RULE}.`}
            </Remark>
            <DrawFacts game={view} />
            <Corrections game={view} />
          </Fold>
        </div>
      </div>
      <Claim guest={guest} />
    </div>
  );
}

function Latest({ view }: { view: NightView }): ReactNode {
  const format = FORMATS[view.format];
  const [latest, ...recent] = view.called.slice(-RECENT_BALLS - 1).reverse();
  const { title, reward } = view.prizes[view.prize]!;
  const { alternatives, description } = patternOfPrize(view, view.prize);
  return (
    <div className={styles.latest}>
      <Cup format={format} ball={latest} />
      <div className={styles.prize}>
        <PrizePicture game={view} prize={view.prize} />
        <div>
          <h2>
            {title} {reward && <strong>{reward}</strong>}
          </h2>
          {alternatives.length > 1 && <p>{description}</p>}
        </div>
      </div>
      {recent.length > 0 ? (
        <Balls format={format} numbers={recent} label="Recent balls" />
      ) : (
        <Remark>{latest === undefined ? "You're in. Eyes down!" : 'The first ball is out.'}</Remark>
      )}
      <p role="status" className="spoken">
        {latest !== undefined && ballName(format, latest)}
      </p>
    </div>
  );
}

function Interval({ view }: { view: NightView }): ReactNode {
  const { title, game, games, closed, message } = view;
  const coming = game < games ? `game ${game + 1} of ${games} starts` : 'any further game starts';
  return (
    <Welcome
      tiles="BINGO"
      title={title}
      summary={closed ? message : `Keep this page open: ${coming} here.`}
    >
      <Wins view={view} />
      <Panel title={`Game ${game} has ended`}>
        <Results game={view} />
        <Digest view={view} />
      </Panel>
      <Fold title="The draw" value={counted(view.called.length, 'ball')}>
        <DrawFacts game={view} />
        <Corrections game={view} />
      </Fold>
      {closed && <ButtonLink href="/bingo">Play on your own</ButtonLink>}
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
            {news && <strong>{news.message}</strong>} {winners}
          </p>
        )}
      </div>
      <button type="button" onClick={() => void guest.claim()}>
        {isClaiming ? 'Checking…' : 'Bingo!'}
      </button>
    </div>
  );
}
