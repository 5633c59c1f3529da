import { describeDeckGame, describeTwins, formatOf } from '@parlour/engine/internal/bingo';
import type { GamePlan } from '@parlour/engine/internal/night';
import { say } from '@parlour/messages';
import { useDeferredValue, useMemo, type ReactNode } from 'react';
import { Remark } from '../../../ui/panel.tsx';

/** How a deck's game will go with so many cards. With no caller, there are no odds to give. */
export function Outlook({ game, cards }: { game: GamePlan; cards: number }): ReactNode {
  const { format, noCaller, prizes } = game;
  const { pattern, twoCards } = prizes[0]!;
  const count = useDeferredValue(cards);
  const [odds, twins] = useMemo(
    () => [
      !noCaller && !twoCards && describeDeckGame({ format }, pattern, count),
      describeTwins(formatOf(format), count),
    ],
    [format, noCaller, twoCards, pattern, count],
  );
  return (
    <>
      {odds && <p>{say(odds)}</p>}
      {twins && <Remark>{say(twins)}</Remark>}
    </>
  );
}
