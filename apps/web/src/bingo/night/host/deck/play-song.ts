import type { DeskDevices } from '@parlour/client/internal/night';

/** The player loads with the first song. */
export const playSong: NonNullable<DeskDevices['playSong']> = (song, onEnd) => {
  let stop: (() => void) | undefined;
  let isStopped = false;
  import('../../../decks/song.ts').then(
    (player) => void (stop = isStopped ? undefined : player.playSong(song, onEnd)),
    () => isStopped || onEnd('unplayable'),
  );
  return () => {
    isStopped = true;
    stop?.();
  };
};
