import { exportNight } from '@parlour/engine/bingo/night/file';
import { nightGame } from '@parlour/engine/bingo/night/game';
import type { NightState } from '@parlour/engine/bingo/night/state';
import { matchGame } from '@parlour/engine/bulls-and-cows/duel/match';
import type { MatchState } from '@parlour/engine/bulls-and-cows/duel/match-state';
import type { OpaqueGame } from '@parlour/engine/game';
import { formatRecord, type GameRecord } from '@parlour/engine/record';
import type { RoomGameName } from '../protocol.ts';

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
