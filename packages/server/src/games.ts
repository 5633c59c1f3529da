import { formatRecord, type GameRecord } from '@parlour/engine';
import { matchGame, type MatchState } from '@parlour/engine/internal/bulls-and-cows';
import { exportNight, nightGame, type NightState } from '@parlour/engine/internal/night';
import type { OpaqueGame, RoomGameName } from '@parlour/engine/internal/shared';

/** An engine game that takes `join NAME` from the first empty seat, and what a room adds to it. */
export interface RoomGame {
  readonly game: OpaqueGame<unknown, unknown>;
  /** What a move's `after` is compared with. */
  progress(state: unknown): number;
  /** A finished game as a file. */
  export(record: GameRecord): string;
}

/** Every game that a room can hold. */
export const ROOM_GAMES: Readonly<Record<RoomGameName, RoomGame>> = {
  bingo: {
    game: nightGame,
    progress: ({ game }: NightState) => game.called.length,
    export: exportNight,
  },
  duel: {
    game: matchGame,
    progress: ({ duel }: MatchState) => duel.sides.flatMap(({ clues }) => clues).length,
    export: formatRecord,
  },
};
