/** Longer codes have too many orders to try, so only their first places are reordered. */
const MOST_PLACES_REORDERED = 6;

/** Orders of the places, the unchanged one first. */
export function placeOrders(length: number): number[][] {
  if (length === 0) return [[]];
  const last = length - 1;
  const positions = length > MOST_PLACES_REORDERED ? 1 : length;
  return placeOrders(last).flatMap((order) =>
    Array.from({ length: positions }, (_, back) => order.toSpliced(last - back, 0, last)),
  );
}
