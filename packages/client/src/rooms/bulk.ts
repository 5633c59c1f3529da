import { fieldsOf } from '@parlour/engine';
import type { RoomReply } from '@parlour/engine/internal/shared';
import { asText } from './api.ts';

/** The large parts of a room's view, such as its deck. They are fetched once, and then only named. */
export class Bulk {
  #parts = new Map<unknown, unknown>();

  /** Asks the server to leave out what is here already. */
  get query(): string {
    return `?has=${[...this.#parts.keys()].join()}`;
  }

  /** A reply with its whole view. Parts that the view no longer has are forgotten. */
  take<View>({ view, bulk = {}, ...reply }: RoomReply<View>): RoomReply<View> {
    this.#parts = new Map(
      Object.entries(bulk).map(([id, part]) => [id, this.#parts.get(id) ?? asText(part)]),
    );
    return { ...asText(reply), view: this.restore(view) ?? asText(view) };
  }

  /** A whole view, unless it names a part that has to be fetched. */
  restore<View>(sent: View): View | undefined {
    let isWhole = true;
    const view = asText(sent, (value) => {
      const { ref } = fieldsOf(value);
      if (ref === undefined) return value;
      isWhole &&= this.#parts.has(ref);
      return this.#parts.get(ref);
    });
    return isWhole ? view : undefined;
  }
}
