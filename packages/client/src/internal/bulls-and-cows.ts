export { coachLines, describeBest, describeRemaining } from '../bulls-and-cows/coach-lines.ts';
export {
  eraseKey,
  finishEntry,
  isReplyKey,
  NO_ENTRY,
  parseHiddenSecret,
  parseTypedReply,
  showEntry,
  typeKeys,
  type Entry,
  type EntryRole,
} from '../bulls-and-cows/code-entry.ts';
export {
  deviousComputer,
  duelComputer,
  seatComputer,
  type Computer,
} from '../bulls-and-cows/computer.ts';
export {
  correctableClues,
  pickForSeat,
  roundOf,
  seatAtKeys,
  type CluePlace,
} from '../bulls-and-cows/duel.ts';
export { EXAMPLE } from '../bulls-and-cows/example.ts';
export {
  describeMends,
  describeScore,
  DUEL_GOAL,
  DUEL_RULES,
  FAIR_COMPUTER,
  HIDDEN_SECRET,
  labelSecret,
  LEAVING,
  MATCH_RULES,
  namedFor,
  nameNextHint,
  PEGS,
} from '../bulls-and-cows/words.ts';
export {
  clearRows,
  removeRow,
  undoChange,
  writeRow,
  type Worksheet,
} from '../bulls-and-cows/worksheet.ts';
