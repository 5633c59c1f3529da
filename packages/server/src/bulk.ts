import { createHash } from 'node:crypto';
import type { BulkReference } from '@parlour/engine/internal/shared';

const ID_DIGITS = 16;

/** Hashing a long deck takes as long as making many views of it. */
const ids = new WeakMap<object, string>();

/** A view in JSON with a reference in place of each object in a `field`, and those objects by their ids. */
export function splitBulk(
  whole: unknown,
  field: string | undefined,
): { view: string; parts: Map<string, object> } {
  const parts = new Map<string, object>();
  if (field === undefined) return { view: JSON.stringify(whole), parts };
  const view = JSON.stringify(whole, (key, value: unknown) => {
    if (key !== field || typeof value !== 'object' || value === null) return value;
    const reference: BulkReference = { ref: idOf(value) };
    parts.set(reference.ref, value);
    return reference;
  });
  return { view, parts };
}

/** A reply or an event in JSON, around a view that is JSON already. */
export function withView(rest: { readonly seq: number }, view: string): string {
  return `${JSON.stringify(rest).slice(0, -1)},"view":${view}}`;
}

function idOf(part: object): string {
  if (!ids.has(part)) {
    const hash = createHash('sha256').update(JSON.stringify(part));
    ids.set(part, hash.digest('hex').slice(0, ID_DIGITS));
  }
  return ids.get(part)!;
}
