import type { Result } from '@parlour/engine';
import type { Correction, NightView } from '@parlour/engine/internal/night';
import { stepsOf } from '../questions.ts';
import type { Manner } from './manner.ts';
import { spokenCall, spokenWords, type Utterance } from './speech.ts';

type Look = () => {
  readonly view: NightView;
  readonly nicknames: boolean;
  readonly manner: Manner;
};

/** Every format of numbers has it, and it has two digits and a nickname. */
const SAMPLE_BALL = 22;

/** Speaks one desk's calls, answers and corrections, each once, when the night shows them. */
export class Announcer {
  readonly #look: Look;
  readonly #speak: (utterances: readonly Utterance[]) => void;
  readonly #onAsked: () => void;
  /** The night as the moves that are on their way will leave it. */
  #afterWaiting: Promise<NightView> | undefined;
  /** The night before a call or a reveal that a room has taken from this desk, but has yet to show. */
  #owedSince: NightView | undefined;

  constructor(look: Look, speak: (utterances: readonly Utterance[]) => void, onAsked: () => void) {
    this.#look = look;
    this.#speak = speak;
    this.#onAsked = onAsked;
  }

  /** Makes a move, and speaks what it brings. */
  async announce(move: string, play: () => Promise<Result<NightView>>): Promise<Result<NightView>> {
    const waiting = this.#afterWaiting ?? this.#look().view;
    const playing = play();
    const after = playing.then((answer) => (answer.ok ? answer.value : this.#look().view));
    this.#afterWaiting = after;
    const [played, before] = await Promise.all([playing, waiting, after]);
    if (this.#afterWaiting === after) this.#afterWaiting = undefined;
    if (!played.ok) return played;
    if (/^(call|reveal)\b/.test(move)) {
      this.#owedSince = stepsOf(played.value) <= stepsOf(before) ? before : undefined;
      if (!this.#owedSince) this.#speakNews(before, played.value);
    }
    const mended = played.value.corrections?.[before.corrections?.length ?? 0];
    if (mended && /^(correct|strike|insert)\b/.test(move))
      void this.#speakCorrection(played.value, mended);
    return played;
  }

  /** Hears that the night has gained or lost steps. It speaks one that it was owed, and says so. */
  settle(gained: number): boolean {
    const before = gained > 0 ? this.#owedSince : undefined;
    if (gained !== 0) this.#owedSince = undefined;
    if (before) this.#speakNews(before, this.#look().view);
    return before !== undefined;
  }

  /** Speaks the last call again or else a sample, for the host to hear how it sounds. */
  rehearse(): void {
    const { view, manner } = this.#look();
    const { deck, asked, called } = view;
    if (!deck) return this.#speakBall(view, called.at(-1) ?? SAMPLE_BALL);
    // An item that is not being called could be marked by mistake.
    const last = asked?.at(-1) ?? deck.items[called.at(-1)! - 1]?.face;
    this.#speak(spokenWords([last || deck.title || String(SAMPLE_BALL)], manner));
  }

  #speakNews(before: NightView, view: NightView): void {
    const { deck, asked, called } = view;
    if (!deck) return this.#speakBall(view);
    const told = called.slice(before.asked ? before.called.length : -1);
    const texts = asked ? asked.slice(-1) : told.map((ball) => deck.items[ball - 1]!.face);
    this.#speak(spokenWords(texts, this.#look().manner));
    if (asked) this.#onAsked();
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

  async #speakCorrection(view: NightView, correction: Correction): Promise<void> {
    const script = await loadScript();
    if (script) this.#speak(script.spokenCorrection(view, correction, this.#look().manner));
  }
}

/** Few desks need words, so the page opens without them. It goes on without if they fail to load. */
function loadScript(): Promise<typeof import('./script.ts') | undefined> {
  return import('./script.ts').catch(() => undefined);
}
