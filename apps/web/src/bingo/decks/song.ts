import type { SongFault } from '@parlour/client/internal/night';
import type { Song } from '@parlour/engine/internal/bingo';
import { loadMedia } from './media.ts';

/** One for all songs: an iPhone lets a player that a tap once started go on without another. */
let player: HTMLAudioElement | undefined;
let stopLatest: (() => void) | undefined;

/**
 * Plays a song from its chosen point, in place of any other, until the returned function is called.
 * `onEnd` hears if it ends or fails by itself.
 */
export function playSong({ file, from }: Song, onEnd?: (fault?: SongFault) => void): () => void {
  stopLatest?.();
  const audio = (player ??= new Audio());
  let isStopped = false;

  function stop(): void {
    if (isStopped) return;
    isStopped = true;
    audio.pause();
    URL.revokeObjectURL(audio.src);
  }

  function end(fault?: SongFault): void {
    if (isStopped) return;
    stop();
    onEnd?.(fault);
  }

  void loadMedia(file).then((blob) => {
    if (isStopped) return;
    if (!blob) return end('missing');
    audio.onended = () => end();
    audio.onerror = () => end('unplayable');
    // Safari ignores a position that is set before it knows the length.
    audio.onloadedmetadata = () => void (audio.currentTime = from < audio.duration ? from : 0);
    audio.src = URL.createObjectURL(blob);
    audio.play().catch(() => end('unplayable'));
  });
  return (stopLatest = stop);
}
