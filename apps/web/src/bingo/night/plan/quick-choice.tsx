import type { ReactNode } from 'react';
import { FormatPicker } from '../../patterns/picker.tsx';
import { DeckOption } from './deck-option.tsx';
import { usePlan, withDeck } from './use-plan.ts';

/** What a night without a programme plays: a format of numbers, or a deck. */
export function QuickChoice(): ReactNode {
  const [plan, change] = usePlan();
  const { format, deckGame } = plan;
  return (
    <>
      {!deckGame && <FormatPicker value={format} onChange={(id) => change({ format: id })} />}
      <DeckOption
        game={deckGame}
        onDeck={(chosen) => change(withDeck(plan, chosen))}
        onChange={(game) => change({ deckGame: game })}
      />
    </>
  );
}
