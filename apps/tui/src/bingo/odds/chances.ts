import {
  lowerTitle,
  prizeChances,
  type BingoConfig,
  type Card,
} from '@parlour/engine/internal/bingo';

/** "Chances by ball 35: corners 1 in 23; …" */
export function describeChances(config: BingoConfig, card: Card): string {
  const chances = prizeChances(config);
  const parts = card.prizes.map(({ id, title }) => `${lowerTitle(title)} ${chances[id]}`);
  return `Chances by ball ${config.balls}: ${parts.join('; ')}`;
}
