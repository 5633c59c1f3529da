export { LEVELS, type PuzzleLevel } from '../bulls-and-cows/practice/difficulty.ts';
export { describeSlip, findSlip, type Slip } from '../bulls-and-cows/practice/slip.ts';
export {
  LEVEL_NAMES,
  PUZZLE_OPTIONS,
  puzzleGame,
  puzzleInvitation,
  type PuzzleConfig,
} from '../bulls-and-cows/practice/game.ts';
