import {
  BingoGuest,
  momentOf,
  type GuestNews,
  type HeldCard,
  type RoomSeat,
} from '@parlour/client/internal/rooms';
import { useDraft } from '@parlour/client/internal/screens';
import { useSnapshot } from '@parlour/client/react';
import { nameGame, type NightView } from '@parlour/engine/internal/night';
import { useState, type ReactElement } from 'react';
import { COLOUR } from '../../screen/theme.ts';
import { cycled } from '../../screen/window.ts';
import { RoomScreen } from '../RoomScreen.tsx';
import { Ending, GuestBoard, type Remark } from './GuestBoard.tsx';

const HELP = [
  'The host calls the balls. When one of your cards has the pattern, press b: the server checks all your cards, the earliest win takes the prize, and wins on the same ball share it. A wrong claim costs nothing.',
  'Cards are marked automatically, and the nearest to winning stays in sight. ← and → look through the others, and c shows every ball called so far.',
  'm switches to marking by hand: type a number and Enter to mark it on every card that holds it, and again to take the mark off. A claim is judged on the balls, whatever you have marked.',
  'You can quit at any time. Joining with the same link brings back your seat, cards and marks.',
];

const DIGITS = [...'0123456789'];

export function GuestScreen({ seat }: { seat: RoomSeat<NightView> }): ReactElement {
  const [guest] = useState(() => new BingoGuest(seat));
  const { view, byHand, cards: hand, news, wins, isClaiming } = useSnapshot(guest);
  const [typed, setTyped] = useDraft(`room/${seat.room.pass.code}/${view.game}/mark`, '');
  const [win, setWin] = useState(0);
  const [showsBoard, setShowsBoard] = useState(false);
  // A reply or a choice of card holds for the moment of the game in which it was made.
  const [reply, setReply] = useState<Remark & { moment: string }>();
  const [choice, setChoice] = useState<{ index: number; moment: string }>();
  const moment = momentOf(view);
  const selected = choice && (byHand || choice.moment === moment) ? choice.index : nearest(hand);

  const say = (text: string, colour?: string): void => setReply({ text, colour, moment });
  const claim = (): Promise<void> => {
    setReply(undefined);
    return guest.claim();
  };
  const type = (key: string): void => {
    setReply(undefined);
    setTyped(key === 'backspace' ? typed.slice(0, -1) : (typed + key).slice(-2));
  };
  const mark = async (): Promise<void> => {
    if (typed === '') return say('Type a number, then press Enter.');
    setTyped('');
    const marked = await guest.toggleTyped(typed);
    if (!marked.ok) say(marked.problem.message, COLOUR.bad);
  };
  const switchMarking = (): Promise<void> => {
    setTyped('');
    return guest.setByHand(!byHand);
  };
  const browse = (key: string): void =>
    setChoice({ index: cycled(selected, key, hand.length), moment });

  const bindings = [
    view.status !== 'ended' && { keys: ['b'], does: 'Bingo!', run: claim },
    byHand && { keys: [...DIGITS, 'backspace'], does: 'type a number', label: '0-9', run: type },
    byHand && { keys: ['enter', 'space'], does: 'mark', run: mark },
    { keys: ['m'], does: byHand ? 'auto' : 'mark by hand', run: switchMarking },
    hand.length > 1 && { keys: ['left', 'right'], does: 'cards', run: browse },
    { keys: ['c'], does: showsBoard ? 'close' : 'called', run: () => setShowsBoard(!showsBoard) },
  ];
  const browseWins = wins.length > 1 && {
    keys: ['up', 'down'],
    does: 'wins',
    run: (key: string) => setWin(cycled(win, key, wins.length)),
  };
  const advice =
    isClaiming && !typed ? { text: 'Checking…' } : advise(view, news, byHand ? typed : undefined);
  const remark = reply?.moment === moment ? reply : advice;
  return (
    <RoomScreen
      seat={seat}
      title="Bingo"
      status={nameGame(view)}
      bindings={seat.isFinished ? [browseWins] : bindings}
      help={HELP}
    >
      {view.closed || seat.room.isRemoved ? (
        <Ending view={view} selected={win} />
      ) : (
        <GuestBoard
          view={view}
          hand={hand}
          selected={selected}
          showsBoard={showsBoard}
          remark={remark}
        />
      )}
    </RoomScreen>
  );
}

function nearest(hand: readonly HeldCard[]): number {
  const needs = hand.map(({ card }) => card.prizes[0]!.needs.length);
  return needs.indexOf(Math.min(...needs));
}

/** `typed` is the number being typed, if cards are marked by hand. */
function advise(view: NightView, news: GuestNews | undefined, typed: string | undefined): Remark {
  const { status, game, games } = view;
  if (typed) return { text: `Mark ${typed}_`, colour: COLOUR.accent };
  if (status === 'ended') return { text: game < games ? 'The next game follows.' : '' };
  if (news?.kind === 'won') return { text: `★ ${news.message}`, colour: COLOUR.good };
  if (news?.kind === 'claimable')
    return { text: `${news.message} Press b!`, colour: COLOUR.accent };
  if (news)
    return { text: news.message, colour: news.kind === 'waiting' ? COLOUR.accent : COLOUR.bad };
  return { text: typed === undefined ? '' : 'Type a number and Enter to mark it.' };
}
