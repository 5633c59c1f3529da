/** As many items as fit in `rows`, around the selected one, each with its index in the list. */
export function windowOf<Item>(
  items: readonly Item[],
  selected: number,
  rows: number,
): [Item, number][] {
  const size = Math.max(1, rows);
  const first = Math.max(0, Math.min(selected - (size >> 1), items.length - size));
  return items.slice(first, first + size).map((item, index) => [item, first + index]);
}

/** The selection after an arrow key, kept within a list of `length` items. */
export function stepped(selected: number, key: string, length: number): number {
  return Math.max(0, Math.min(length - 1, selected + stepOf(key)));
}

/** As `stepped`, but going round from one end to the other. */
export function cycled(selected: number, key: string, length: number): number {
  return (selected + length + stepOf(key)) % length;
}

function stepOf(key: string): number {
  return key === 'up' || key === 'left' ? -1 : 1;
}
