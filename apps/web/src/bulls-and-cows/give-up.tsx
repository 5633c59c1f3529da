import type { ReactNode } from 'react';
import { ConfirmButtons, DialogButton } from '../ui/dialog.tsx';

interface GiveUpProps {
  /** What is given up: "round". */
  what: string;
  onConfirm: () => void;
}

export function GiveUpButton({ what, onConfirm }: GiveUpProps): ReactNode {
  return (
    <DialogButton label="Give up" icon="flag" title={`Give up this ${what}?`}>
      <p>The secret is shown, and the {what} ends.</p>
      <ConfirmButtons yes="Show the secret" no="Keep playing" onConfirm={onConfirm} />
    </DialogButton>
  );
}
