import { isFixed, patternOf, type Mask, type RaceView } from '@parlour/engine/internal/bingo';

/**
 * The cells to outline on a card: a pattern's only shape, or else those that its marks lack when
 * they are one away. After a defeat it is where the best card came nearest.
 */
export function shapeToShow(view: RaceView, card: number): Mask {
  const { result } = view;
  if (result && result.winner !== 'player') return card === result.best ? result.standing.mask : 0;
  if (result) return 0;
  const pattern = patternOf(view);
  const [shape, ...others] = pattern.alternatives;
  return isFixed(pattern) && others.length === 0 && pattern.id !== 'full'
    ? shape!
    : view.lacking[card]!;
}
