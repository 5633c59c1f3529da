export {
  BLANK_DRAWING,
  brushesOf,
  readDrawing,
  writeDrawing,
  type Drawing,
} from '../bingo/drawing.ts';
export { facesLike } from '../bingo/matching.ts';
export type { RaceSession } from '../bingo/race/clock.ts';
export { shapeToShow } from '../bingo/race/shape.ts';
export { isSpelt, typedMove } from '../bingo/race/typed.ts';
export { useRace, type Race } from '../bingo/race/use-race.ts';
export {
  describeAnswer,
  describeCall,
  describeProgress,
  describeRaceRules,
  nameSong,
  remarkOnRace,
} from '../bingo/race/words.ts';
