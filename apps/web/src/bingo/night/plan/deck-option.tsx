import type { GamePlan } from '@parlour/engine/internal/night';
import type { DeckGame } from '@parlour/engine/internal/bingo';
import { t } from '@parlour/messages';
import { lazy, Suspense, useState, type ReactNode } from 'react';
import { Button } from '../../../ui/button.tsx';
import { Loading } from '../../../ui/loading.tsx';

const DeckChoice = lazy(async () => ({ default: (await import('./deck-choice.tsx')).DeckChoice }));

export interface DeckOptionProps {
  game: GamePlan | undefined;
  /** How many cards will play. Left out, the host is asked. */
  cards?: number;
  onDeck: (chosen: DeckGame | undefined) => void;
  /** If given, it offers to play with no caller. */
  onChange?: (game: GamePlan) => void;
}

/** The choice of a deck in place of numbers, which is one quiet button until it is wanted. */
export function DeckOption(props: DeckOptionProps): ReactNode {
  const [isWanted, setWanted] = useState(false);
  if (!isWanted && !props.game?.deck) {
    return (
      <div>
        <Button tone="quiet" icon="plus" onClick={() => setWanted(true)}>
          {t('web.plan.use-deck')}
        </Button>
      </div>
    );
  }
  return (
    <Suspense fallback={<Loading />}>
      <DeckChoice
        {...props}
        onDeck={(chosen) => {
          // The field stays when numbers are chosen in it.
          setWanted(true);
          if (chosen ?? props.game?.deck) props.onDeck(chosen);
        }}
      />
    </Suspense>
  );
}
