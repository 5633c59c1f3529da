import { examplesOf, formatOf } from '@parlour/engine/internal/bingo';
import { patternOfPrize, type AnnouncedGame } from '@parlour/engine/internal/night';
import type { ReactNode } from 'react';
import { PatternPicture } from '../patterns/picture.tsx';

/** One way to win a prize, `--pattern` wide. */
export function PrizePicture({ game, prize }: { game: AnnouncedGame; prize: number }): ReactNode {
  const mask = examplesOf(patternOfPrize(game, prize))[0]!;
  return <PatternPicture format={formatOf(game)} mask={mask} />;
}
