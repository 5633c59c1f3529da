export {
  BLANK_DRAWING,
  brushesOf,
  readDrawing,
  writeDrawing,
  type Drawing,
} from '../bingo/drawing.ts';
