import { nightGame } from '@parlour/engine/internal/night';
import { readShelf } from '@parlour/engine/internal/shared';
import { platform } from '../../storage/platform.ts';
import { lastHosted } from './nights.ts';

export async function nightProgress(): Promise<string | undefined> {
  const [latest] = lastHosted(['playing']);
  if (!latest) return undefined;
  const { games } = await readShelf(nightGame, platform.store, 'playing');
  const view = games.find(({ record }) => record.id === latest.id)?.view;
  return view && `Resume game ${view.game} of ${view.games}`;
}
