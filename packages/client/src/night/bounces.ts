/** A press this soon after the same one is a bounce or a double tap. */
export const BOUNCE_MS = 400;

/** Undo is pressed in quick runs on purpose. */
const UNDO_BOUNCE_MS = 250;

/** A held key repeats faster than this, and a terminal cannot tell that it is held. */
const REPEAT_MS = 120;

/** Tells a press that was meant from the bounce of a key or a clicker. */
export class Bounces {
  #name = '';
  #until = -Infinity;

  /** Notes a press. One that is a bounce prolongs the wait only as a held key would. */
  isBounce(name: string, at: number): boolean {
    if (name === this.#name && at < this.#until) {
      this.#until = Math.max(this.#until, at + REPEAT_MS);
      return true;
    }
    this.expect(name, at);
    return false;
  }

  /** Takes the same press, if it comes soon, for a bounce. */
  expect(name: string, at: number): void {
    this.#name = name;
    this.#until = at + (name === 'undo' ? UNDO_BOUNCE_MS : BOUNCE_MS);
  }
}
