import { prizesOf } from '../config.ts';
import { formatOf } from '../format-of.ts';
import { hasCell } from '../patterns/pattern.ts';
import { markCard, toGo, type Card, type CardPrize } from '../tickets/card.ts';
import type { Ticket } from '../tickets/ticket.ts';
import { RIVALS, type RivalName } from './config.ts';
import { beatOf, drawnIn, type RaceState } from './state.ts';

/** How a race ended. */
export interface RaceResult {
  readonly winner: 'player' | RivalName;
  /** The card that won, with its holder's marks. */
  readonly card: Card;
  /** The player's best card by the balls, whatever was marked: its place from 0, and how it stood. */
  readonly best: number;
  readonly standing: CardPrize;
  /** If that card was complete: for how many beats, and which of its pattern's balls had no mark. */
  readonly late?: { readonly beats: number; readonly unmarked: readonly number[] };
  /** The rivals who were complete too, but had not yet called. */
  readonly tooSlow: readonly RivalName[];
}

export function resultOf(state: RaceState, winner: 'player' | number): RaceResult {
  const { config, tickets, marks, rivals } = state;
  const drawn = drawnIn(state);
  const judge = (ticket: Ticket, balls: readonly number[] = drawn): Card =>
    markCard(formatOf(config), ticket, balls, prizesOf(config));
  const hasWon = ({ prizes }: Card): boolean => prizes[0]!.won;

  const standings = tickets.map((ticket) => judge(ticket).prizes[0]!);
  const rank = (prize: CardPrize): number => prize.wonAt ?? drawn.length + toGo(prize);
  const standing = standings.reduce((best, next) => (rank(next) < rank(best) ? next : best));
  const best = standings.indexOf(standing);
  const late = standing.wonAt !== null && {
    beats: state.beat + 1 - beatOf(standing.wonAt),
    unmarked: tickets[best]!.flat().flatMap((ball, cell) =>
      ball && hasCell(standing.mask, cell) && !marks[best]!.includes(ball) ? ball : [],
    ),
  };

  const rival = winner === 'player' ? undefined : rivals[winner]!;
  const marked = rival?.marking.filter(({ at }) => at <= rival.callsAt).map(({ ball }) => ball);
  const hand = (rival?.tickets ?? tickets).map((one, card) => judge(one, marked ?? marks[card]));
  return {
    winner: winner === 'player' ? winner : RIVALS[winner]!,
    card: hand.find(hasWon)!,
    best,
    standing,
    ...(late && { late }),
    tooSlow: RIVALS.filter(
      (_, seat) => seat !== winner && rivals[seat]?.tickets.some((one) => hasWon(judge(one))),
    ),
  };
}
