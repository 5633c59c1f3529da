import { lazy, Suspense, type ReactNode } from 'react';
import { DialogButton } from '../../ui/dialog.tsx';
import { Remark } from '../../ui/panel.tsx';
import type { ReviewProps } from './review.tsx';

const Review = lazy(async () => ({ default: (await import('./review.tsx')).Review }));

interface ReviewButtonProps extends ReviewProps {
  /** Makes it a small button for a list, which a screen reader calls by this name. */
  name?: string;
  /** Whose guesses they are, where two people played. */
  player?: string | undefined;
}

export function ReviewButton({ name, player, ...review }: ReviewButtonProps): ReactNode {
  return (
    <DialogButton
      label={name ? 'Review' : `Review ${player ?? 'this round'}`}
      icon="chart"
      tone={name ? 'quiet' : 'plain'}
      compact={name !== undefined}
      aria-label={name}
      title={player ? `Review: ${player}` : 'Review'}
      wide
    >
      <Suspense fallback={<Remark>Grading your guesses…</Remark>}>
        <Review {...review} />
      </Suspense>
    </DialogButton>
  );
}
