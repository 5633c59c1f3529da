/** What a server takes on. Rates and streams are counted by each process for itself. */
export const LIMITS = {
  bodyBytes: 64 * 1024,
  /** A request that opens a room from a record or with decks, or in which its host plans decks. */
  bulkyBodyBytes: 4 * 2 ** 20,
  /** Of a record that opens a room. Fifty full games have under 6,000. */
  openingMoves: 15_000,
  pictureBytes: 2 * 2 ** 20,
  /** Enough for the largest deck of scaled photos. */
  pictureBytesPerRoom: 200 * 2 ** 20,
  /** Past it, quiet rooms lose their pictures, which their hosts' devices send again. */
  pictureBytesPerServer: 4 * 2 ** 30,
  /** Rooms that have had a move within `quietDays`. */
  rooms: 10_000,
  /** Besides the host. */
  playersPerRoom: 10_000,
  /** With the next two, this keeps a night's file within what an audit reads. */
  movesPerRoom: 25_000,
  recordCharacters: 1_000_000,
  /** Spaces count, since a move is stored as it was sent. */
  guestMoveCharacters: 500,
  /** Of the settings and the moves that hold decks, which `recordCharacters` leaves out. */
  bulkBytesPerRoom: 5 * 2 ** 20,
  /** Used passes, after which a room issues no more. */
  handoversPerRoom: 1000,
  /** A room is quiet this long after its last move. A quiet duel is deleted. */
  quietDays: 7,
  /** The most quiet nights kept. Past it, those that have been quiet for longest are deleted. */
  quietNights: 10_000,
  streams: 25_000,
  /** A whole hall may be behind one address, with some phones connected twice. */
  streamsPerAddress: 20_000,
  requestsPerAddressMinute: 100_000,
  roomsPerAddressHour: 300,
  /** Those over `bodyBytes`. A room keeps its decks in memory. */
  bulkyBodiesPerAddressHour: 60,
  wrongCodesPerAddressMinute: 20,
  wrongPassesPerAddressMinute: 20,
  /** For each helper too. */
  hostMovesPerMinute: 3000,
  playerMovesPerMinute: 120,
};

export type Limits = typeof LIMITS;

const DAY_MS = 86_400_000;

/** A room whose last move came before this time is quiet. */
export function quietBefore({ quietDays }: Limits, now: Date): string {
  return new Date(now.getTime() - quietDays * DAY_MS).toISOString();
}
