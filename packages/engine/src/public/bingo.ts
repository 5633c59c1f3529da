// `@parlour/engine/bingo`
export type { Card, Standing } from '../bingo/tickets/card.ts';
export { Bingo, BingoLottery, type BingoOptions } from './bingo-classes.ts';
export type { BingoConfig } from '../bingo/config.ts';
export type { Deck, Item } from '../bingo/decks/deck.ts';
export type { CheckedFile, CheckOptions } from '../bingo/files/check.ts';
export {
  FORMATS,
  parseFormat,
  type Format,
  type FormatId,
  type NumberFormatId,
} from '../bingo/formats.ts';
export type { BingoView } from '../bingo/game.ts';
export type { LotteryConfig } from '../bingo/lottery/config.ts';
export type { LotteryResult } from '../bingo/lottery/lottery.ts';
export type { NightConfig } from '../bingo/night/config.ts';
export type { NightView } from '../bingo/night/view.ts';
export type { Odds } from '../bingo/odds/odds.ts';
export type { OddsQuestion } from '../bingo/odds/question.ts';
export type { Simulation } from '../bingo/odds/simulate.ts';
export type { Pattern } from '../bingo/patterns/pattern.ts';
export type { Ticket } from '../bingo/tickets/ticket.ts';
export * from './checked/bingo.ts';
