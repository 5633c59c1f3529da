import type { DeckGame } from '@parlour/engine/internal/bingo';
import { useMemo, type ReactNode } from 'react';
import { DeckField } from '../../decks/field.tsx';
import { Forecast } from '../../decks/forecast.tsx';
import type { DeckOptionProps } from './deck-option.tsx';
import { NoCaller } from './no-caller.tsx';
import { Outlook } from './outlook.tsx';

export function DeckChoice({ game, cards, onDeck, onChange }: DeckOptionProps): ReactNode {
  const { format, deck } = game ?? {};
  const chosen = useMemo(() => deck && ({ format, deck } as DeckGame), [format, deck]);
  return (
    <div className="stack">
      <DeckField value={chosen} onChange={onDeck} />
      {game && chosen && (
        <>
          {onChange && <NoCaller game={game} onChange={onChange} />}
          {cards ? (
            <Outlook game={game} cards={cards} />
          ) : (
            !game.noCaller && <Forecast game={chosen} />
          )}
        </>
      )}
    </div>
  );
}
