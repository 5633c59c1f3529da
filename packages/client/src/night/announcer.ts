import type { Result } from '@parlour/engine';
import type { NightView } from '@parlour/engine/internal/night';
import { spokenCall, spokenCorrection } from './speech.ts';

type Look = () => { readonly view: NightView; readonly nicknames: boolean };

/** Speaks one desk's calls and corrections, each once, when the night shows them. */
export class Announcer {
  readonly #look: Look;
  readonly #say: (text: string) => void;
  /** The night as the moves that are on their way will leave it. */
  #afterWaiting: Promise<NightView> | undefined;
  /** Whether a room has taken this desk's call, but has yet to show the ball. */
  #isOwedBall = false;

  constructor(look: Look, say: (text: string) => void) {
    this.#look = look;
    this.#say = say;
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
      this.#say(spokenCorrection(played.value.format, mended));
    return played;
  }

  /** Hears that the night has gained or lost balls. It speaks one that it was owed, and says so. */
  settle(gained: number): boolean {
    const isOwn = gained > 0 && this.#isOwedBall;
    if (gained !== 0) this.#isOwedBall = false;
    if (isOwn) this.#speakBall(this.#look().view);
    return isOwn;
  }

  #speakBall({ format, called }: NightView): void {
    const ball = called.at(-1)!;
    if (!this.#look().nicknames) return this.#say(spokenCall(format, ball));
    // Few desks use them, so the page opens without. The ball may be undone while they load.
    void import('./nicknames.ts')
      .then(
        ({ nicknameOf }) => nicknameOf(ball),
        () => undefined,
      )
      .then((nickname) => {
        if (this.#look().view.called.at(-1) === ball) this.#say(spokenCall(format, ball, nickname));
      });
  }
}
