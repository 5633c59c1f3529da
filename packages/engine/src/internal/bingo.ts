export {
  BINGO_OPTIONS,
  bingoInvitation,
  nameBingo,
  parseBingoConfig,
  prizesOf,
  type BingoConfig,
} from '../bingo/config.ts';
export {
  DECK_SIZES,
  describeTwins,
  parseDeckGame,
  type DeckGame,
} from '../bingo/decks/deck-format.ts';
export {
  DECK_LIMITS,
  fingerprintOf,
  hasAnswer,
  keyOfFace,
  parseDeck,
  type Deck,
  type Item,
  type Song,
} from '../bingo/decks/deck.ts';
export { findItem } from '../bingo/decks/faces.ts';
export { parsePrintedSeries, printedSeries } from '../bingo/decks/printed-series.ts';
export {
  deckFormatId,
  deckShapeOf,
  formatOf,
  titleOfDeck,
  type Formatted,
} from '../bingo/format-of.ts';
export { drawBalls, parseDrawn } from '../bingo/draw.ts';
export {
  checkTickets,
  MAX_FILE_BYTES,
  type CheckedFile,
  type CheckedTicket,
  type CheckOptions,
} from '../bingo/files/check.ts';
export { summariseCheck } from '../bingo/files/summary.ts';
export { shownOn, ticketsAsCsv, ticketsAsText } from '../bingo/files/write.ts';
export {
  ballName,
  columnOf,
  FORMATS,
  gridOf,
  hasLookalike,
  parseFormat,
  type Format,
  type FormatId,
  type Prize,
} from '../bingo/formats.ts';
export {
  bingoGame,
  CALL_ALL,
  describeOutcome,
  latestPrizes,
  type BingoCall,
  type BingoView,
} from '../bingo/game.ts';
export {
  FIRST_JACKPOT_LIMIT,
  LOTTERY_OPTIONS,
  lotteryInvitation,
  MAX_TICKETS,
  parseLotteryConfig,
  USUAL_LOTTERY,
  type LotteryConfig,
} from '../bingo/lottery/config.ts';
export {
  LISTED_WINNERS,
  lotteryCard,
  lotteryPrizes,
  lotterySteps,
  runLottery,
  type LotteryPrize,
  type LotteryResult,
} from '../bingo/lottery/lottery.ts';
export {
  describeDeadline,
  describeEnding,
  describeJackpot,
  describeLastCall,
  nameLottery,
  winnersHeading,
} from '../bingo/lottery/words.ts';
export { calculateOdds, needsEstimate } from '../bingo/odds/calculate.ts';
export { describeDeckGame } from '../bingo/odds/deck-words.ts';
export { compareSimulation } from '../bingo/odds/comparison.ts';
export { gamesWithin } from '../bingo/odds/effort.ts';
export { basisOf, expectedWinners } from '../bingo/odds/expected-winners.ts';
export { oddsOf, type Odds } from '../bingo/odds/odds.ts';
export {
  askAbout,
  askInFormat,
  askUnder,
  oddsInvitation,
  PACED_OPTIONS,
  parsePacedQuestion,
  USUAL_QUESTION,
  type PacedQuestion,
} from '../bingo/odds/paced-question.ts';
export {
  bareQuestion,
  patternOf,
  questionOptions,
  type OddsQuestion,
} from '../bingo/odds/question.ts';
export { simulationSteps, type Simulation } from '../bingo/odds/simulate.ts';
export { parseSimulation, type SimulationRequest } from '../bingo/odds/simulation-request.ts';
export {
  describeChance,
  describeOdds,
  describeRules,
  durationOf,
  formatExpected,
  fullTicketNote,
  prizeChances,
  twoDigits,
} from '../bingo/odds/words.ts';
export {
  countWays,
  examplesOf,
  isPlainFromPicture,
  takesAnyCell,
} from '../bingo/patterns/examples.ts';
export { patternsOf } from '../bingo/patterns/library.ts';
export { isFixed } from '../bingo/patterns/on-ticket.ts';
export { ownPattern, parsePattern } from '../bingo/patterns/parse.ts';
export {
  hasCell,
  isOwnPattern,
  maskOf,
  pictureOf,
  placements,
  type Mask,
  type Pattern,
} from '../bingo/patterns/pattern.ts';
export { rowMasks } from '../bingo/patterns/lines.ts';
export { raceChanceSteps, type RaceChance, type RaceQuestion } from '../bingo/race/chance.ts';
export {
  changeRace,
  parseRaceConfig,
  RACE_OPTIONS,
  raceInvitation,
  secondsPerBall,
  type RaceConfig,
} from '../bingo/race/config.ts';
export { raceGame } from '../bingo/race/game.ts';
export { markingMove } from '../bingo/race/moves.ts';
export { readRaceScore, type RaceScore } from '../bingo/race/score.ts';
export { BEATS_PER_BALL } from '../bingo/race/state.ts';
export type { Asking, RaceView, Runner } from '../bingo/race/view.ts';
export {
  describeFinish,
  describeRaceChance,
  describeRaceScore,
  describeWinner,
  nameRace,
  nameRunner,
} from '../bingo/race/words.ts';
export { MAX_SERIES } from '../bingo/tickets/arrangements.ts';
export {
  byPrize,
  markCard,
  quoteFace,
  summariseStanding,
  toGo,
  type Card,
  type CardCell,
  type CardPrize,
} from '../bingo/tickets/card.ts';
export { checkLinkable } from '../bingo/decks/card-faces.ts';
export {
  cardLink,
  checkedCardLink,
  isShowable,
  markLinkedCard,
  parseCardLink,
  type LinkedCard,
} from '../bingo/tickets/card-link.ts';
export { linksAsCsv, linksAsText } from '../bingo/tickets/link-list.ts';
export { dealTicket, dealTickets, type SerialTicket } from '../bingo/tickets/deal.ts';
export {
  countSerials,
  formatSerials,
  hasSerial,
  listSerials,
  mergeSerials,
  parseSerial,
  parseSerials,
  sharedSerials,
  withoutSerials,
  type Serials,
} from '../bingo/tickets/serials.ts';
export {
  checkVisible,
  codeOf,
  compareSeries,
  formatSeries,
  nameCard,
  otherSpellings,
  parseSeries,
  topRowOf,
} from '../bingo/tickets/series.ts';
export { ruleOf } from '../bingo/tickets/ruled-faces.ts';
export { formatTicket, type Ticket } from '../bingo/tickets/ticket.ts';
