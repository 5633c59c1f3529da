import { setTimeout as pause } from 'node:timers/promises';
import type { Binding } from './keys.tsx';
import type { Press } from './terminal.ts';

/** An Enter this soon after another is the second half of a double press. */
const DOUBLE_MS = 500;

/** A terminal does not tell of a held key. It starts to repeat within the first, the second apart. */
const FIRST_REPEAT_MS = 1000;
const REPEAT_MS = 120;

/** Makes a double or a held Enter act once, so that it never reaches what took the first one's place. */
export class SecondEnters {
  /** The Enter before, if no other key has come since. */
  #first: { does: string | undefined; doneAt: number } | undefined;

  /** Runs a key's binding, unless it is a second Enter. `next` gives any later press. */
  async run(
    press: Press,
    binding: () => Binding | undefined,
    next: () => Press | undefined,
  ): Promise<void> {
    const isSecond = press.key === 'enter' && (await this.#isSecond(press, binding(), next));
    const taken = isSecond ? this.#first : binding();
    if (!isSecond) await binding()?.run(press.key);
    // Timed from here, because a press made while a screen loads is read only afterwards.
    this.#first =
      press.key === 'enter' ? { does: taken?.does, doneAt: performance.now() } : undefined;
  }

  async #isSecond(
    { at, isPasted }: Press,
    binding: Binding | undefined,
    next: () => Press | undefined,
  ): Promise<boolean> {
    const first = this.#first;
    if (!first || isPasted || (binding?.repeats && binding.does === first.does)) return false;
    const gap = at - first.doneAt;
    if (gap < DOUBLE_MS || gap > FIRST_REPEAT_MS) return gap < DOUBLE_MS;
    await pause(REPEAT_MS);
    return next()?.key === 'enter';
  }
}
