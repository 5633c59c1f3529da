import type { Song } from '@parlour/engine/internal/bingo';
import type { NightView } from '@parlour/engine/internal/night';
import { hiddenItems } from './questions.ts';

/** Why a song is silent: its file is not on this device, or the device will not play it. */
export type SongFault = 'missing' | 'unplayable';

export type SongStatus = 'playing' | 'paused' | 'stopped' | SongFault;

/** Plays a song until the returned function is called. `onEnd` hears if it ends or fails first. */
export type PlaySong = (song: Song, onEnd: (fault?: SongFault) => void) => () => void;

/** Plays the song that was asked last, for as long as its title is hidden. */
export class Jukebox {
  readonly #playSong: PlaySong | undefined;
  readonly #report: (status: SongStatus | undefined) => void;
  #song: Song | undefined;
  /** Tells the call that the song belongs to from any other. */
  #call = '';
  #playing: { readonly since: number; readonly stop: () => void } | undefined;
  /** How many seconds of it were heard before it was paused. */
  #heard = 0;

  constructor(playSong: PlaySong | undefined, report: (status: SongStatus | undefined) => void) {
    this.#playSong = playSong;
    this.#report = report;
  }

  /** Takes up the night's open song, if it has another. It stays silent until it is played. */
  follow(view: NightView): void {
    const call = String(view.host?.hidden ?? '');
    if (call === this.#call) return;
    this.#call = call;
    this.#song = this.#playSong && hiddenItems(view).at(-1)?.song;
    this.#stop(this.#song && 'stopped');
  }

  /** Plays on from where it was paused. */
  play(): void {
    const song = this.#song;
    if (!song || this.#playing) return;
    this.#report('playing');
    const from = song.from + this.#heard;
    const stop = this.#playSong!({ ...song, from }, (fault) => this.#stop(fault ?? 'stopped'));
    this.#playing = { since: performance.now(), stop };
  }

  pause(): void {
    if (this.#playing)
      this.#stop('paused', this.#heard + (performance.now() - this.#playing.since) / 1000);
  }

  /** Plays from its chosen point again. */
  replay(): void {
    this.#stop(this.#song && 'stopped');
    this.play();
  }

  #stop(status: SongStatus | undefined, heard: number = 0): void {
    this.#playing?.stop();
    this.#playing = undefined;
    this.#heard = heard;
    this.#report(status);
  }
}
