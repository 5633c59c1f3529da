import { isDeepStrictEqual } from 'node:util';
import { facesLike } from '@parlour/client/internal/bingo';
import {
  BingoGuest,
  holds,
  isClaimable,
  nearestPrize,
  REMOVED,
  type GuestNews,
  type RoomSeat,
  type HeldCard,
} from '@parlour/client/internal/rooms';
import { unwrap } from '@parlour/engine';
import {
  findItem,
  formatOf,
  formatTicket,
  parseDrawn,
  quoteFace,
  summariseStanding,
} from '@parlour/engine/internal/bingo';
import {
  describeWin,
  isWaiting,
  nameBall,
  namePrize,
  nightMove,
  unpaidOf,
  type NightView,
} from '@parlour/engine/internal/night';
import { errorOf, quoted } from '@parlour/engine/internal/shared';
import { list, phrase, say, t } from '@parlour/messages';
import { spellCard } from '../../bingo/night/deck-words.ts';
import { describeOpen } from '../../bingo/night/narrate-deck.ts';
import { describeCalled, narrate } from '../../bingo/night/narrate.ts';
import { print, tell } from '../../cli/output.ts';
import type { LineMode } from '../line-mode.ts';

const COMMANDS = {
  claim: 'bingo',
  cards: 'cards',
  called: 'called',
  quit: 'quit',
  hand: 'hand',
  auto: 'auto',
};

export function guestLines(seat: RoomSeat<NightView>): LineMode {
  const guest = new BingoGuest(seat);
  const hand = (): readonly HeldCard[] => guest.snapshot().cards;
  const printCards = (): void => {
    for (const held of hand()) print(drawCard(seat.snapshot().view, held));
  };
  const printHolders = (number: number): void => {
    const { view } = seat.snapshot();
    for (const held of hand()) if (holds(held, number)) print(describeMark(view, held, number));
  };
  const printMarking = (): void =>
    print(
      guest.snapshot().byHand
        ? t('terminal.guest.line.by-hand')
        : t('terminal.guest.line.automatic'),
    );
  const setByHand = async (byHand: boolean): Promise<void> => {
    await guest.setByHand(byHand);
    printMarking();
  };
  const toggle = async (typed: string, ball: number): Promise<void> => {
    unwrap(await guest.toggleTyped(typed));
    if (!guest.snapshot().byHand) await setByHand(true);
    printHolders(ball);
  };
  const markItems = async (line: string): Promise<void> => {
    const { view } = seat.snapshot();
    for (const face of facesIn(view, hand(), line))
      await toggle(face, unwrap(findItem(view.deck!, face)));
  };

  let before: { view?: NightView; news?: GuestNews | undefined } = {};
  return {
    get help() {
      return seat.snapshot().view.deck
        ? t('terminal.deck.guest.line.help', { ...COMMANDS, mark: 'mark' })
        : t('terminal.guest.line.help', COMMANDS);
    },
    narrate() {
      const { view, byHand, news, wins } = guest.snapshot();
      const { view: earlier, news: was } = before;
      before = { view, news };
      if (view.you?.removed) return earlier?.you?.removed ? undefined : print(say(REMOVED));
      if (!earlier) print(t('terminal.guest.line.playing-as', { name: view.you!.name }));
      // Without this, everyone who joins the hall would be read out as a new count of cards.
      const { phoneCards, waiting, unpaid = [] } = view;
      for (const line of narrate(earlier && { ...earlier, phoneCards, waiting, unpaid }, view))
        print(line);
      if (view.closed && !earlier?.closed)
        for (const win of wins) print(t('terminal.guest.line.collect', { win: describeWin(win) }));
      if (view.closed) return;
      if (earlier?.commitment !== view.commitment) {
        printCards();
        if (view.deck && byHand) print(t('terminal.deck.guest.line.how'));
        return news?.kind === 'waiting' ? print(say(news.words)) : undefined;
      }
      const balls = view.called.filter((ball) => !earlier.called.includes(ball));
      if (!byHand) for (const ball of balls) printHolders(ball);
      if (was?.kind === 'waiting' && news?.kind !== 'waiting' && view.status !== 'ended') {
        if (isWaiting(earlier, earlier.you!)) print(t('terminal.guest.line.admitted'));
        else if (unpaidOf(earlier, earlier.you!).length > 0) print(t('terminal.guest.line.paid'));
      }
      // A card that can be claimed has said so itself.
      if (news && news.kind !== 'claimable' && !isDeepStrictEqual(news.words, was?.words))
        print(say(news.words));
    },
    async runLine(word, rest) {
      const { view } = seat.snapshot();
      if (view.deck && word === 'mark' && rest.length > 0) return markItems(rest.join(' '));
      // A face may begin with a command, as "cards on the table" does.
      if (view.deck && rest.length > 0) return markItems([word, ...rest].join(' '));
      if (/^bingo!*$/.test(word))
        return view.noCaller ? guest.claim() : unwrap(await seat.play(nightMove('claim')));
      if (word === 'cards') return printCards();
      if (word === 'called') return print([describeCalled(view), ...describeOpen(view)].join('\n'));
      if (word === 'hand' || word === 'auto') return setByHand(word === 'hand');
      if (view.deck) return markItems(word);
      if (!/^\d+$/.test(word))
        return tell(t('terminal.guest.line.unknown', { given: quoted(word), help: 'help' }));
      for (const typed of [word, ...rest]) await toggle(typed, Number(typed));
    },
  };
}

/** The faces on a guest's cards that a line names: one, by enough of its letters, or a list. */
function facesIn(view: NightView, hand: readonly HeldCard[], line: string): string[] {
  const held = new Set(
    hand.flatMap(({ card }) => card.rows.flat().flatMap(({ face }) => face ?? [])),
  );
  const listed = parseDrawn(formatOf(view), line);
  // An item of the deck that is on no card must not be taken for part of one that is.
  if (findItem(view.deck!, line).ok) return [line];
  if (listed.ok) return listed.value.map((ball) => view.deck!.items[ball - 1]!.face);
  const like = facesLike([...held], line);
  if (like.length === 1) return like;
  const given = quoted(line);
  throw like.length === 0
    ? errorOf('not-on-card', phrase('screen.guest.not-on-card', { given }))
    : errorOf(
        'ambiguous',
        phrase('terminal.deck.guest.line.which', { given, faces: list(like.map(quoteFace), 'or') }),
      );
}

function drawCard(view: NightView, held: HeldCard): string {
  const { rows } = held.card;
  const ticket = rows.map((row) => row.map(({ number }) => number));
  const marks = rows.flat().flatMap(({ number, marked }) => (marked ? [number!] : []));
  const drawing = view.deck
    ? spellCard(held.card).join('\n')
    : formatTicket(formatOf(view), ticket, marks, say);
  return `${t('terminal.guest.line.card', { serial: held.serial })} ${describeStanding(view, held)}\n${drawing}`;
}

function describeMark(view: NightView, held: HeldCard, number: number): string {
  const { marked } = held.card.rows.flat().find((cell) => cell.number === number)!;
  const mark = { number: nameBall(view, number), serial: held.serial };
  const change = marked
    ? t('terminal.guest.line.marked', mark)
    : t('terminal.guest.line.unmarked', mark);
  return `${change} ${describeStanding(view, held)}`;
}

function describeStanding(view: NightView, held: HeldCard): string {
  const { standing, prize } = nearestPrize(view, held.card);
  const verdict = !standing.won
    ? `${say(summariseStanding(standing))}.`
    : isClaimable(view, held)
      ? view.asked
        ? t('terminal.deck.guest.line.claimable', { claim: 'bingo' })
        : t('terminal.guest.line.claimable', { claim: 'bingo' })
      : t('terminal.guest.line.complete');
  if (held.card.prizes.length < 2 || standing.won) return verdict;
  const plan = view.prizes[prize]!;
  return t('night.verdict.for-prize', { prize: namePrize(view.format, plan), verdict });
}
