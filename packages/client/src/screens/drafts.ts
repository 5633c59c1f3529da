import { fieldsOf } from '@parlour/engine';
import { Observable } from '@parlour/engine/internal/shared';
import { passIn } from '../rooms/links.ts';

/** It answers at once, so that a screen opens with its drafts and no key outruns its save. */
export interface DraftStorage {
  readonly load: (name: string) => string | undefined;
  /** Given no text, it removes the draft. */
  readonly save: (name: string, text: string | undefined) => void;
}

const VERSION = 1;

/** What people have typed or chosen that is not yet a move. Without storage, it lasts as they stay. */
export class Drafts extends Observable<object> {
  readonly #storage: DraftStorage | undefined;
  readonly #values = new Map<string, unknown>();

  constructor(storage?: DraftStorage) {
    super({});
    this.#storage = storage;
  }

  /** The same object until the draft changes. */
  get(name: string): unknown {
    if (!this.#values.has(name)) this.#values.set(name, this.#load(name));
    return this.#values.get(name);
  }

  /** Takes a value that survives JSON, or `undefined` to discard the draft. */
  set(name: string, value: unknown): void {
    this.#values.set(name, value);
    const isKept = value !== undefined && !holdsPass(value);
    const text = isKept ? JSON.stringify({ version: VERSION, value }) : undefined;
    // An older draft must not come back in place of one that did not fit.
    if (!this.#save(name, text)) this.#save(name, undefined);
    this.update({});
  }

  /** Takes in a draft that another window has changed. */
  reload(name: string): void {
    if (holdsPass(this.#values.get(name))) return;
    if (this.#values.delete(name)) this.update({});
  }

  #load(name: string): unknown {
    try {
      const { version, value } = fieldsOf(JSON.parse(this.#storage?.load(name) ?? '{}'));
      return version === VERSION ? value : undefined;
    } catch {
      return undefined;
    }
  }

  #save(name: string, text: string | undefined): boolean {
    try {
      this.#storage?.save(name, text);
      return true;
    } catch {
      return false;
    }
  }
}

/** A link with a pass is a secret, so wherever it is pasted it stays in this window's memory. */
function holdsPass(value: unknown): boolean {
  return passIn(JSON.stringify(value ?? '')) !== undefined;
}
