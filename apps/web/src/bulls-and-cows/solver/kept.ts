import { STRATEGIES, type Comparison, type StrategyName } from '@parlour/engine/internal/solver';
import { delMany, get, set } from 'idb-keyval';

const LATEST = 'parlour/solved';
const MOST_KEPT = 8;

/** A worker's address names its scripts by their hashes, so no other version's results are read. */
const nameOf = (comparison: Comparison): string =>
  `${LATEST} ${location.href} ${JSON.stringify(comparison)}`;

/** What a strategy came to, if it is among the latest results. Without storage, it never is. */
export async function recall<Outcome>(
  comparison: Comparison,
  strategy: StrategyName,
): Promise<Outcome | undefined> {
  try {
    return await get<Outcome>(`${nameOf(comparison)} ${strategy}`);
  } catch {
    return undefined;
  }
}

export async function keep(
  comparison: Comparison,
  outcome: { readonly strategy: StrategyName },
): Promise<void> {
  const name = nameOf(comparison);
  const others = ((await get<string[]>(LATEST)) ?? []).filter((other) => other !== name);
  const dropped = others.splice(MOST_KEPT - 1);
  await delMany(dropped.flatMap((old) => Object.keys(STRATEGIES).map((one) => `${old} ${one}`)));
  await set(LATEST, [name, ...others]);
  await set(`${name} ${outcome.strategy}`, outcome);
}
