// What a page of numbers opens without; see with-faces.tsx.
export { Face } from '../face.tsx';
export { DeckBoard } from './board.tsx';
export { Tile } from './tile.tsx';
