import { describeCall, nameSong } from '@parlour/client/internal/bingo';
import type { RaceConfig, RaceView } from '@parlour/engine/internal/bingo';

/** The latest call. A terminal plays no songs, so it names one that has no question. */
export function nameCall(config: RaceConfig, view: RaceView): string {
  const song = view.asking && !view.asking.question && nameSong(config, view.asking);
  return song ? `♪ ${song}` : describeCall(view);
}
