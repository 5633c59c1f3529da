export {
  ask,
  createRoom,
  fetchRecord,
  joinRoom,
  pathOf,
  postMove,
  UNREACHABLE,
  type Access,
} from '../rooms/api.ts';
export { BingoGuest } from '../rooms/bingo-guest.ts';
export { NOTE_WORDS, notesOf, playOrNote } from '../rooms/duel-notes.ts';
export {
  describeHeld,
  guestCards,
  holds,
  nearestCard,
  nearestPrize,
  type HeldCard,
} from '../rooms/guest-cards.ts';
export {
  isClaimable,
  momentOf,
  REMOVED,
  REMOVED_ADVICE,
  type GuestNews,
} from '../rooms/guest-news.ts';
export {
  describeHelper,
  describeRole,
  nameHelper,
  nameRole,
  ROLES,
} from '../rooms/helper-words.ts';
export {
  isLoopback,
  joinLink,
  parseJoinLink,
  parseServer,
  passIn,
  passLink,
  type LinkedPass,
} from '../rooms/links.ts';
export { isSeatLost } from '../rooms/lost-seat.ts';
export {
  listMovedNights,
  moveNightToRoom,
  takeNightBack,
  type MovedNight,
} from '../rooms/moved-nights.ts';
export { nightInRoom } from '../rooms/night-in-room.ts';
export { appointHelper, handOverLink, helperLink, recoveryCode } from '../rooms/passes.ts';
export { describeSending, PictureSender } from '../rooms/picture-sender.ts';
export { nameOfPress } from '../rooms/presses.ts';
export { LATE_MS, RoomClient } from '../rooms/room-client.ts';
export { RoomSeat } from '../rooms/room-seat.ts';
export { loadSeat, seatKey } from '../rooms/saved-seat.ts';
export { Seats, type FoundRoom } from '../rooms/seats.ts';
