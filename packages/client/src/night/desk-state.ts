import type { Problem } from '@parlour/engine';
import type { HostView, NightView, Shown, Verdict } from '@parlour/engine/internal/night';
import type { Words } from '@parlour/messages';
import type { PlaySong, SongStatus } from './jukebox.ts';
import type { Preferences } from './preferences.ts';
import type { Manner, MannerChange, MannerStore } from './voice/manner.ts';
import type { Utterance } from './voice/speech.ts';

export interface DeskDevices {
  /** When the press being handled arrived, by `performance.now`, if presses can wait in a queue. */
  readonly pressedAt?: () => number;
  /** Speaks in place of any call before. Nothing waits for it, so it only reports a failure. */
  readonly speak: (utterances: readonly Utterance[], report: (isHeard: boolean) => void) => void;
  readonly hush: () => void;
  /** A desk that has none leaves songs to the host. */
  readonly playSong?: PlaySong;
  /** What `keep` was last given, or any preferences to start with. */
  readonly kept?: unknown;
  readonly keep?: (preferences: Preferences & { series: string }) => void;
  readonly manners?: MannerStore;
  /** Changes the stored manner for this desk alone, as a command's flags do. */
  readonly askedManner?: MannerChange;
}

export interface DeskState extends Preferences {
  readonly view: NightView;
  readonly host: HostView;
  readonly notices: readonly Problem[];
  /** Whether the timer is calling. It never starts by itself, so a reopened night is paused. */
  readonly running: boolean;
  readonly manner: Manner;
  /** Whether its last change could not be stored, and so lasts only as long as this desk. */
  readonly isMannerUnsaved?: boolean;
  /** Whether the voice failed on the last ball. */
  readonly isMute: boolean;
  /** Whether a press would have drawn a ball into a drum's game, and awaits `drawAnyway`. */
  readonly isAskingToDraw?: boolean;
  /** Whether the host has asked to see the hidden answers. It lasts until the next call or answer. */
  readonly isPeeking?: boolean;
  /** How the song stands that was asked last, while its title is hidden. */
  readonly song?: SongStatus | undefined;
  /** Why the last press was refused, until the night moves on. */
  readonly problem?: Words | undefined;
  /** What has just been done, such as a file saved. It goes with the next move. */
  readonly note?: Words | undefined;
  /** The claim in hand. Its verdict follows the night, once it has a serial. */
  readonly claim?: ClaimInHand | undefined;
}

export interface ClaimInHand {
  readonly verdict?: Verdict | undefined;
  /** The serial as it was typed, with any second one. */
  readonly card?: Shown | undefined;
  /** With no caller: what its player says has happened. */
  readonly marks?: readonly number[] | undefined;
  /** That the card checked before this one has won, and was passed over. */
  readonly reminder?: Words | undefined;
}

/** Events that stop the timer: a new prize, a winner, a card on show and the like. */
export function needsOf({ view, notices }: Pick<DeskState, 'view' | 'notices'>): string[] {
  const { game, prize, winners, shown, status, corrections, freshCorrections, shouts = [] } = view;
  return [
    // Where all are open at once, it is the timer's own ball that closes a prize.
    `prize ${game} ${view.open ? '' : prize}`,
    ...(view.interval ? ['interval'] : []),
    ...winners.map(({ prize, serial, wonAt }) => `winner ${prize} ${serial} ${wonAt}`),
    ...shouts.map(({ serial }) => `shout ${serial}`),
    ...(freshCorrections ? [`correction ${corrections!.length}`] : []),
    ...(shown ? [`shown ${shown.serial}`] : []),
    ...(status === 'all-called' || status === 'ended' ? [status] : []),
    ...notices.map(({ code }) => code),
  ];
}
