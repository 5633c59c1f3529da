export {
  ask,
  createRoom,
  fetchRecord,
  joinRoom,
  pathOf,
  postMove,
  UNREACHABLE,
  type Pass,
} from '../rooms/api.ts';
export {
  isClaimable,
  momentOf,
  newsFor,
  prizesWon,
  REMOVED,
  REMOVED_ADVICE,
  type GuestNews,
  type Refusal,
} from '../rooms/guest-news.ts';
export { isLoopback, joinLink, parseJoinLink } from '../rooms/links.ts';
export type { Connection } from '../rooms/listener.ts';
export { guestCards, holds, toggleDaub, toggleTyped, type HeldCard } from '../rooms/phone.ts';
export {
  cardsOf,
  loadPocket,
  newPocket,
  notesOf,
  savePocket,
  takeNote,
  type Pocket,
} from '../rooms/pocket.ts';
export { RoomTable, type AnyRoomTable, type RoomSnapshot } from '../rooms/table.ts';
