export {
  coachLines,
  describeBest,
  describeRemaining,
  nameNextHint,
} from '../bulls-and-cows/coach-lines.ts';
export { parseHiddenSecret } from '../bulls-and-cows/code-draft.ts';
export {
  isInColours,
  parseClueLineIn,
  parseCodeIn,
  readColours,
} from '../bulls-and-cows/colour-reading.ts';
export {
  describeRulesIn,
  kindIn,
  nameCode,
  refuseIn,
  sayIn,
  writeCode,
} from '../bulls-and-cows/colour-words.ts';
export {
  choiceOf,
  COLOUR_NAMES,
  colourCalled,
  colourDraft,
  coloursFor,
  isColourChoice,
  nameColour,
  parseBox,
  pegOf,
  readBox,
  rulesAcross,
  takesColours,
  type ColourChoice,
  type ColourName,
  type Colours,
  type Peg,
} from '../bulls-and-cows/colours.ts';
export {
  deviousComputer,
  duelComputer,
  runComputer,
  type Computer,
} from '../bulls-and-cows/computer.ts';
export {
  correctableClues,
  pickForSeat,
  roundOf,
  seatAtKeys,
  type CluePlace,
} from '../bulls-and-cows/duel.ts';
export { labelSecret, wordDuel, type DuelWords } from '../bulls-and-cows/duel-words.ts';
export { EXAMPLE } from '../bulls-and-cows/example.ts';
export { describeGuessesLeft } from '../bulls-and-cows/guesses-left.ts';
export {
  NO_SHEET,
  openSheet,
  readSheet,
  SHEET,
  storeSheet,
  type KeptSheet,
} from '../bulls-and-cows/kept-sheet.ts';
export { describeScore, wordMatch } from '../bulls-and-cows/match-words.ts';
export { parseTypedReply } from '../bulls-and-cows/reply-draft.ts';
export { useAnswer } from '../bulls-and-cows/use-answer.ts';
export { useCodeEntry, type CodeEntry, type EntryPlace } from '../bulls-and-cows/use-code-entry.ts';
export { useColours } from '../bulls-and-cows/use-colours.ts';
export { useDuelEntry, type PlayAs } from '../bulls-and-cows/use-duel-entry.ts';
export { useKeptSheet } from '../bulls-and-cows/use-kept-sheet.ts';
export { useReplyEntry, type ReplyEntry } from '../bulls-and-cows/use-reply-entry.ts';
export { workerCoach } from '../bulls-and-cows/worker-coach.ts';
export { useWorksheet } from '../bulls-and-cows/use-worksheet.ts';
export {
  describeMends,
  describePegs,
  DUEL_GOAL,
  DUEL_RULES,
  FAIR_COMPUTER,
  HIDDEN_SECRET,
  LEAVING,
  MATCH_RULES,
} from '../bulls-and-cows/words.ts';
export {
  clearRows,
  removeRow,
  undoChange,
  writeRow,
  type Worksheet,
} from '../bulls-and-cows/worksheet.ts';
