import type { Format, Mask } from '@parlour/engine/internal/bingo';
import { Text } from 'ink';
import { useEffect, useState, type ReactElement } from 'react';
import { COLOUR } from '../../screen/theme.ts';
import { pictureLines } from './picture.ts';

const TURN_MS = 800;

interface Props {
  readonly format: Format;
  /** The ways to win. The first is shown, or each in turn if the picture is `moving`. */
  readonly alternatives: readonly Mask[];
  readonly moving?: boolean;
  readonly colour?: string;
}

export function PatternPicture(props: Props): ReactElement {
  const { format, alternatives, moving = false, colour = COLOUR.accent } = props;
  const [turn, setTurn] = useState(0);
  const isMoving = moving && alternatives.length > 1;
  useEffect(() => {
    if (!isMoving) return;
    const timer = setInterval(() => setTurn((turn) => turn + 1), TURN_MS);
    return () => clearInterval(timer);
  }, [isMoving]);
  const mask = alternatives[isMoving ? turn % alternatives.length : 0] ?? 0;
  return <Text color={colour}>{pictureLines(format, mask).join('\n')}</Text>;
}
