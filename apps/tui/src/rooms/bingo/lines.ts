import {
  BingoGuest,
  holds,
  isClaimable,
  REMOVED,
  type GuestNews,
  type RoomSeat,
  type HeldCard,
} from '@parlour/client/internal/rooms';
import { unwrap } from '@parlour/engine';
import { FORMATS, formatTicket } from '@parlour/engine/internal/bingo';
import { describeWin, nightMove, type NightView } from '@parlour/engine/internal/night';
import { quote } from '@parlour/engine/internal/shared';
import { narrate } from '../../bingo/night/narrate.ts';
import { print, tell } from '../../cli/output.ts';
import type { LineMode } from '../line-mode.ts';

const HELP =
  'Type bingo to claim, cards to see your cards, called for the balls so far, or quit. A number marks it by hand or takes the mark off, hand stops automatic marking, and auto starts it.';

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
  const setByHand = async (byHand: boolean): Promise<void> => {
    await guest.setByHand(byHand);
    print(`Your cards are marked ${byHand ? 'by hand' : 'automatically'}.`);
  };

  let before: { view?: NightView; news?: GuestNews | undefined } = {};
  return {
    help: HELP,
    narrate() {
      const { view, byHand, news, wins } = guest.snapshot();
      const { view: earlier, news: was } = before;
      before = { view, news };
      if (view.you?.removed) return earlier?.you?.removed ? undefined : print(REMOVED);
      if (!earlier) print(`You are playing as ${view.you?.name}.`);
      // Without this, everyone who joins the hall would be read out as a new count of cards.
      const { phoneCards, waiting } = view;
      for (const line of narrate(earlier && { ...earlier, phoneCards, waiting }, view)) print(line);
      if (view.closed && !earlier?.closed)
        for (const win of wins) print(`Yours to collect. ${describeWin(win)}.`);
      if (view.closed) return;
      if (earlier?.commitment !== view.commitment) {
        printCards();
        return news?.kind === 'waiting' ? print(news.message) : undefined;
      }
      const balls = view.called.filter((ball) => !earlier.called.includes(ball));
      if (!byHand) for (const ball of balls) printHolders(ball);
      if (was?.kind === 'waiting' && news?.kind !== 'waiting' && view.status !== 'ended')
        print('The host has let you into this game.');
      // A card that can be claimed has said so itself.
      if (news && news.kind !== 'claimable' && news.message !== was?.message) print(news.message);
    },
    async runLine(word, rest) {
      const { view } = seat.snapshot();
      if (/^bingo!*$/.test(word)) return unwrap(await seat.play(nightMove('claim')));
      if (word === 'cards') return printCards();
      if (word === 'called') return print(`Called so far: ${view.called.join(' ') || 'nothing'}`);
      if (word === 'hand' || word === 'auto') return setByHand(word === 'hand');
      if (!/^\d+$/.test(word)) return tell(`${quote(word)} is not a command; help lists them.`);
      for (const typed of [word, ...rest]) {
        unwrap(await guest.toggleTyped(typed));
        if (!guest.snapshot().byHand) await setByHand(true);
        printHolders(Number(typed));
      }
    },
  };
}

function drawCard(view: NightView, held: HeldCard): string {
  const { rows } = held.card;
  const ticket = rows.map((row) => row.map(({ number }) => number));
  const marks = rows.flat().flatMap(({ number, marked }) => (marked ? [number!] : []));
  const drawing = formatTicket(FORMATS[view.format], ticket, marks);
  return `Card ${held.serial}. ${describeStanding(view, held)}\n${drawing}`;
}

function describeMark(view: NightView, held: HeldCard, number: number): string {
  const { marked } = held.card.rows.flat().find((cell) => cell.number === number)!;
  const change = marked ? `Marked ${number} on` : `Took ${number} off`;
  return `${change} card ${held.serial}. ${describeStanding(view, held)}`;
}

function describeStanding(view: NightView, held: HeldCard): string {
  const { won, summary } = held.card.prizes[0]!;
  if (!won) return `${summary}.`;
  return isClaimable(view, held) ? 'It is complete: type bingo to claim.' : 'It is complete.';
}
