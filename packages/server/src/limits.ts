/** What a server takes on. Rates and streams are counted by each process for itself. */
export const LIMITS = {
  bodyBytes: 64 * 1024,
  /** A request that opens a room from a record, and its moves. Fifty full games have under 6,000. */
  openingBytes: 1024 * 1024,
  openingMoves: 15_000,
  /** Rooms that have had a move within `quietDays`. */
  rooms: 10_000,
  /** Besides the host. */
  playersPerRoom: 3000,
  /** With `recordCharacters`, this keeps a night's file within what an audit reads. */
  movesPerRoom: 25_000,
  recordCharacters: 1_000_000,
  /** Used passes, after which a room issues no more. */
  handoversPerRoom: 1000,
  /** A room is quiet this long after its last move. A quiet duel is deleted. */
  quietDays: 7,
  /** The most quiet nights kept. Past it, those that have been quiet for longest are deleted. */
  quietNights: 10_000,
  streams: 10_000,
  /** A whole hall may be behind one address, with some phones connected twice. */
  streamsPerAddress: 6000,
  requestsPerAddressMinute: 30_000,
  roomsPerAddressHour: 300,
  wrongCodesPerAddressMinute: 20,
  wrongPassesPerAddressMinute: 20,
  /** For each helper too. */
  hostMovesPerMinute: 3000,
  playerMovesPerMinute: 120,
};

export type Limits = typeof LIMITS;
