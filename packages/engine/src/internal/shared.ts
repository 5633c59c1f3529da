export { fault, reasonOf } from '../faults.ts';
export { centreLines, leastWidthOf, shorten, widthOf, wrapText } from '../fixed-width.ts';
export type { OpaqueGame } from '../game.ts';
export { fieldsOf, parseLine, parseName, parseSwitch, readJson } from '../input.ts';
export { nextSeed } from '../next-seed.ts';
export { Observable } from '../observable.ts';
export {
  coveredBy,
  flagName,
  pickOptions,
  presetOf,
  tagsOf,
  type Choices,
  type Preset,
  type SomeOptions,
} from '../options.ts';
export { continues, playedAt, withVersion } from '../record.ts';
export { errorOf, problemOf, type Failure } from '../result.ts';
export {
  ROOM_GAME_NAMES,
  ROOM_GAMES,
  type RoomGame,
  type RoomGameName,
  type RoomView,
  type ViewOf,
} from '../room-games.ts';
export { titleOfRoom } from '../room-titles.ts';
export {
  describeMoved,
  HEARTBEAT_MS,
  JOIN_CODE_LENGTH,
  parseJoinCode,
  parsePass,
  PASS_KINDS,
  PASS_LENGTH,
  SEAT_MOVED,
  type BulkReference,
  type PassKind,
  type RoomEvent,
  type RoomReply,
} from '../rooms.ts';
export { folderOf, saveKey, Saves, type Shelf } from '../saves.ts';
export { fitsWish } from '../session.ts';
export { formatCommand, formatLink, type Invitation } from '../share.ts';
export { oldestFirst, readShelf, type Shelved } from '../shelf.ts';
export { formatClock, printable, quoted, unaccented } from '../words.ts';
