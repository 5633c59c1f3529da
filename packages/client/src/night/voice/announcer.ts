import type { Result } from '@parlour/engine';
import type { Correction, NightView } from '@parlour/engine/internal/night';
import type { Manner } from './manner.ts';
import { spokenCall, type Utterance } from './speech.ts';

type Look = () => {
  readonly view: NightView;
  readonly nicknames: boolean;
  readonly manner: Manner;
};

/** Speaks one desk's calls and corrections, each once, when the night shows them. */
export class Announcer {
  readonly #look: Look;
  readonly #speak: (utterances: readonly Utterance[]) => void;
  /** The night as the moves that are on their way will leave it. */
  #afterWaiting: Promise<NightView> | undefined;
  /** Whether a room has taken this desk's call, but has yet to show the ball. */
  #isOwedBall = false;

  constructor(look: Look, speak: (utterances: readonly Utterance[]) => void) {
    this.#look = look;
    this.#speak = speak;
  }

  /** Makes a move, and speaks what it brings. */
  async announce(move: string, play: () => Promise<Result<NightView>>): Promise<Result<NightView>> {
    const before = this.#afterWaiting ?? this.#look().view;
    const playing = play();
    const after = playing.then((answer) => (answer.ok ? answer.value : this.#look().view));
    this.#afterWaiting = after;
    const [played, { called, corrections = [] }] = await Promise.all([playing, before, after]);
    if (this.#afterWaiting === after) this.#afterWaiting = undefined;
    if (!played.ok) return played;
    if (/^call\b/.test(move)) {
      this.#isOwedBall = played.value.called.length <= called.length;
      if (!this.#isOwedBall) this.#speakBall(played.value);
    }
    const mended = played.value.corrections?.[corrections.length];
    if (mended && /^(correct|strike|insert)\b/.test(move))
      void this.#speakCorrection(played.value, mended);
    return played;
  }

  /** Hears that the night has gained or lost balls. It speaks one that it was owed, and says so. */
  settle(gained: number): boolean {
    const isOwn = gained > 0 && this.#isOwedBall;
    if (gained !== 0) this.#isOwedBall = false;
    if (isOwn) this.#speakBall(this.#look().view);
    return isOwn;
  }

  /** Speaks a ball that is not being called, for the host to hear how it sounds. */
  rehearse(ball: number): void {
    this.#speakBall(this.#look().view, ball);
  }

  #speakBall({ format, called }: NightView, ball = called.at(-1)!): void {
    const { nicknames, manner } = this.#look();
    if (!nicknames) return this.#speak(spokenCall(format, ball, manner));
    void loadScript().then((script) => {
      // The ball may have been undone while they loaded.
      if (this.#look().view.called.at(-1) !== called.at(-1)) return;
      this.#speak(
        spokenCall(
          format,
          ball,
          manner,
          (speaker) => script?.nicknamesOf(manner, speaker)[ball] ?? '',
        ),
      );
    });
  }

  async #speakCorrection({ format }: NightView, correction: Correction): Promise<void> {
    const script = await loadScript();
    if (script) this.#speak(script.spokenCorrection(format, correction, this.#look().manner));
  }
}

/** Few desks need words, so the page opens without them. It goes on without if they fail to load. */
function loadScript(): Promise<typeof import('./script.ts') | undefined> {
  return import('./script.ts').catch(() => undefined);
}
