import { t } from '@parlour/messages';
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
  const label = player ? t('web.review.button.player', { player }) : t('web.review.button.round');
  return (
    <DialogButton
      label={name ? t('web.review.button.short') : label}
      icon="chart"
      tone={name ? 'quiet' : 'plain'}
      compact={name !== undefined}
      aria-label={name}
      title={player ? t('web.review.title-for', { player }) : t('screen.review.title')}
      wide
    >
      <Suspense fallback={<Remark>{t('screen.review.grading')}</Remark>}>
        <Review {...review} />
      </Suspense>
    </DialogButton>
  );
}
