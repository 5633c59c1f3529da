import { describeCountdown, useSecondsLeft } from '@parlour/client/internal/night';
import {
  BingoGuest,
  nearestCard,
  momentOf,
  type GuestNews,
  type RoomSeat,
} from '@parlour/client/internal/rooms';
import { useDraft } from '@parlour/client/internal/screens';
import { useSnapshot } from '@parlour/client/react';
import type { NightView } from '@parlour/engine/internal/night';
import { phrase, say, t, type Words } from '@parlour/messages';
import { useState, type ReactElement } from 'react';
import { nameGameAndPage } from '../../bingo/night/words.ts';
import { COLOUR } from '../../screen/theme.ts';
import { cycled } from '../../screen/window.ts';
import { RoomScreen } from '../RoomScreen.tsx';
import { DeckBoard } from './DeckBoard.tsx';
import { Ending, GuestBoard, type Remark } from './GuestBoard.tsx';
import { useItemKeys } from './use-item-keys.ts';

const HELP = [
  phrase('terminal.guest.help.claiming', { claim: 'b' }),
  phrase('terminal.guest.help.cards', { called: 'c' }),
  phrase('terminal.guest.help.by-hand', { mark: 'm' }),
  phrase('terminal.guest.help.leaving'),
];

/** On a deck's card the letters are for typing, so its keys are signs. */
const SIGNS = { claim: '!', mark: '*', called: '/' };

function helpOf({ deck, noCaller }: NightView): Words[] {
  if (!deck) return HELP;
  const playing = noCaller
    ? phrase('terminal.deck.guest.help.no-caller', SIGNS)
    : phrase('terminal.deck.guest.help.called', SIGNS);
  return [playing, phrase('terminal.deck.guest.help.marking'), HELP.at(-1)!];
}

const DIGITS = [...'0123456789'];

export function GuestScreen({ seat }: { seat: RoomSeat<NightView> }): ReactElement {
  const [guest] = useState(() => new BingoGuest(seat));
  const { view, byHand, cards: hand, news, wins, isClaiming } = useSnapshot(guest);
  const [typed, setTyped] = useDraft(`room/${seat.room.access.code}/${view.game}/mark`, '');
  const [win, setWin] = useState(0);
  const [showsBoard, setShowsBoard] = useState(false);
  // A reply or a choice of card holds for the moment of the game in which it was made.
  const [reply, setReply] = useState<Remark & { moment: string }>();
  const [choice, setChoice] = useState<{ index: number; moment: string }>();
  const seconds = useSecondsLeft(view.interval);
  const moment = momentOf(view);
  const selected =
    choice && (byHand || choice.moment === moment) ? choice.index : nearestCard(view, hand);

  const answer = (text: string, colour?: string): void => setReply({ text, colour, moment });
  const claim = (): Promise<void> => {
    setReply(undefined);
    return guest.claim();
  };
  const type = (key: string): void => {
    setReply(undefined);
    setTyped(key === 'backspace' ? typed.slice(0, -1) : (typed + key).slice(-2));
  };
  const mark = async (): Promise<void> => {
    if (typed === '') return answer(t('terminal.guest.type-first'));
    setTyped('');
    const marked = await guest.toggleTyped(typed);
    if (!marked.ok) answer(say(marked.problem), COLOUR.bad);
  };
  const switchMarking = (): Promise<void> => {
    setTyped('');
    return guest.setByHand(!byHand);
  };
  const browse = (key: string): void =>
    setChoice({ index: cycled(selected, key, hand.length), moment });

  const items = useItemKeys(guest, `room/${seat.room.access.code}/${view.game}/item`, claim);
  const keysFor = (sign: string, letter: string): string[] => (byHand ? [sign] : [sign, letter]);
  const board = {
    does: showsBoard ? t('terminal.guest.key.close') : t('terminal.guest.key.called'),
    run: () => setShowsBoard(!showsBoard),
  };
  const marking = {
    does: byHand ? t('terminal.guest.key.auto') : t('terminal.guest.key.by-hand'),
    run: switchMarking,
  };
  const deckBindings = [
    ...items.bindings[0],
    view.status !== 'ended' && {
      keys: keysFor(SIGNS.claim, 'b'),
      does: t('screen.guest.claim'),
      run: claim,
    },
    ...items.bindings[1],
    !view.noCaller && { ...marking, keys: keysFor(SIGNS.mark, 'm') },
    !view.noCaller && { ...board, keys: keysFor(SIGNS.called, 'c') },
  ];
  const numberBindings = [
    view.status !== 'ended' && { keys: ['b'], does: t('screen.guest.claim'), run: claim },
    byHand && {
      keys: [...DIGITS, 'backspace'],
      does: t('terminal.guest.key.type'),
      label: '0-9',
      run: type,
    },
    byHand && { keys: ['enter', 'space'], does: t('terminal.guest.key.mark'), run: mark },
    { ...marking, keys: ['m'] },
    hand.length > 1 && {
      keys: ['left', 'right'],
      does: t('terminal.guest.key.cards'),
      run: browse,
    },
    { ...board, keys: ['c'] },
  ];
  const bindings = view.deck ? deckBindings : numberBindings;
  const browseWins = wins.length > 1 && {
    keys: ['up', 'down'],
    does: t('terminal.guest.key.wins'),
    run: (key: string) => setWin(cycled(win, key, wins.length)),
  };
  const advice =
    isClaiming && !typed
      ? { text: t('screen.guest.checking') }
      : seconds !== undefined && !typed
        ? { text: describeCountdown(seconds), colour: COLOUR.accent }
        : advise(view, news, byHand ? typed : undefined);
  const remark = reply?.moment === moment ? reply : advice;
  return (
    <RoomScreen
      seat={seat}
      title={t('terminal.guest.title')}
      status={say(nameGameAndPage(view))}
      bindings={seat.isFinished ? [browseWins] : bindings}
      help={helpOf(view).map(say)}
    >
      {view.closed || seat.room.isRemoved ? (
        <Ending view={view} selected={win} />
      ) : view.deck ? (
        <DeckBoard
          view={view}
          hand={hand}
          selected={items.card}
          cursor={items.cursor}
          showsBoard={showsBoard && !view.noCaller}
          remark={items.remark ?? remark}
        />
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

/** `typed` is the number being typed, if cards are marked by hand. */
function advise(view: NightView, news: GuestNews | undefined, typed: string | undefined): Remark {
  const { status, game, games } = view;
  if (typed) return { text: t('terminal.guest.marking', { typed }), colour: COLOUR.accent };
  if (status === 'ended' && !news)
    return { text: game < games ? t('terminal.guest.next-game') : '' };
  if (news?.kind === 'won') return { text: `★ ${say(news.words)}`, colour: COLOUR.good };
  if (news?.kind === 'claimable')
    return {
      text: t('terminal.guest.press-to-claim', {
        news: news.words,
        claim: view.deck ? SIGNS.claim : 'b',
      }),
      colour: COLOUR.accent,
    };
  if (news)
    return { text: say(news.words), colour: news.kind === 'refused' ? COLOUR.bad : COLOUR.accent };
  if (typed === undefined) return { text: '' };
  return {
    text: view.deck ? t('terminal.deck.guest.how-to-mark') : t('terminal.guest.how-to-mark'),
  };
}
