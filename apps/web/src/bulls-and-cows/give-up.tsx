import { t } from '@parlour/messages';
import type { ReactNode } from 'react';
import { ConfirmButtons, DialogButton } from '../ui/dialog.tsx';

interface GiveUpProps {
  what: 'round' | 'duel';
  onConfirm: () => void;
}

export function GiveUpButton({ what, onConfirm }: GiveUpProps): ReactNode {
  return (
    <DialogButton
      label={t('web.bulls.give-up')}
      icon="flag"
      title={t('web.bulls.give-up.question', { what })}
    >
      <p>{t('web.bulls.give-up.outcome', { what })}</p>
      <ConfirmButtons
        yes={t('web.bulls.give-up.yes')}
        no={t('web.bulls.give-up.no')}
        onConfirm={onConfirm}
      />
    </DialogButton>
  );
}
