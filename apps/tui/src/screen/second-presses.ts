import { setTimeout as pause } from 'node:timers/promises';
import type { Binding } from './keys.tsx';
import type { Key, Press } from './terminal.ts';

/** A key this soon after itself is the second half of a double press. */
const DOUBLE_MS = 500;

/** A terminal does not tell of a held key. It starts to repeat within the first, the second apart. */
const FIRST_REPEAT_MS = 1000;
const REPEAT_MS = 120;

/** Makes a double or a held press act once, so that it never reaches what took the first one's place. */
export class SecondPresses {
  #before: { key: Key; does: string | undefined; doneAt: number } | undefined;

  /** Runs a key's binding, unless it is a second press. */
  async run(press: Press, binding: () => Binding | undefined): Promise<void> {
    const isSecond = await this.#isSecond(press, binding());
    const taken = isSecond ? this.#before : binding();
    if (!isSecond) await binding()?.run(press.key);
    // Timed from here, because a press made while a screen loads is read only afterwards.
    this.#before = { key: press.key, does: taken?.does, doneAt: performance.now() };
  }

  async #isSecond(press: Press, binding: Binding | undefined): Promise<boolean> {
    const before = this.#before;
    if (before?.key !== press.key) return false;
    const isMeant = press.isPasted || (binding?.repeats && binding.does === before.does);
    if (!binding?.leaves && (press.key !== 'enter' || isMeant)) return false;
    const gap = press.at - before.doneAt;
    if (gap < DOUBLE_MS || gap > FIRST_REPEAT_MS) return gap < DOUBLE_MS;
    await pause(REPEAT_MS);
    return press.next?.key === press.key;
  }
}
