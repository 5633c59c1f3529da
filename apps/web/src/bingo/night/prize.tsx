import { prizesOf } from '@parlour/engine/bingo/config';
import { FORMATS } from '@parlour/engine/bingo/formats';
import type { AnnouncedGame } from '@parlour/engine/bingo/night/hall';
import type { Pattern } from '@parlour/engine/bingo/patterns';
import type { ReactNode } from 'react';
import { PatternPicture } from '../patterns/picture.tsx';

/** The pattern that wins one of a game's prizes. */
export function patternOf({ format, prizes }: AnnouncedGame, prize: number): Pattern {
  return prizesOf({ format, pattern: prizes[prize]!.pattern })[0]!.pattern;
}

/** One way to win a prize, `--pattern` wide. */
export function PrizePicture({ game, prize }: { game: AnnouncedGame; prize: number }): ReactNode {
  const mask = patternOf(game, prize).alternatives[0]!;
  return <PatternPicture format={FORMATS[game.format]} mask={mask} />;
}
