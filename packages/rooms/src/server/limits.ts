/** What a server takes on. Rates and streams are counted by each process for itself. */
export const LIMITS = {
  bodyBytes: 64 * 1024,
  rooms: 10_000,
  /** Besides the host. */
  playersPerRoom: 3000,
  /** With `recordCharacters`, this keeps a night's file within what an audit reads. */
  movesPerRoom: 25_000,
  recordCharacters: 1_000_000,
  /** A room is deleted this long after its last move. */
  idleDays: 7,
  streams: 10_000,
  /** A whole hall may be behind one address, with some phones connected twice. */
  streamsPerAddress: 6000,
  requestsPerAddressMinute: 30_000,
  roomsPerAddressHour: 300,
  wrongCodesPerAddressMinute: 20,
  hostMovesPerMinute: 3000,
  playerMovesPerMinute: 120,
};

/** The shape of {@link LIMITS}. */
export type Limits = typeof LIMITS;
