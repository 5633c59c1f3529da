import { readShelf, type OpaqueGame, type Shelved } from '@parlour/engine/internal/shared';
import { platform } from './platform.ts';

/** The latest game on a shelf that has a move. A store's faults are reported when a game opens. */
export function latestBegun<Config, View>(
  game: OpaqueGame<Config, View>,
  shelf: 'playing' | 'finished',
): Promise<Shelved<Config, View> | undefined> {
  return readShelf(game, platform.store, shelf).then(
    ({ games }) => games.findLast(({ record }) => record.moves.length > 0),
    () => undefined,
  );
}
