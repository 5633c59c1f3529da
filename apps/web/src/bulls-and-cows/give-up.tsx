import type { ReactNode } from 'react';
import { Button, ButtonRow } from '../ui/button.tsx';
import { DialogButton } from '../ui/dialog.tsx';

interface GiveUpProps {
  /** What is given up: "round". */
  what: string;
  onConfirm: () => void;
}

export function GiveUpButton({ what, onConfirm }: GiveUpProps): ReactNode {
  return (
    <DialogButton label="Give up" icon="flag" title={`Give up this ${what}?`}>
      <p>The secret is shown, and the {what} ends.</p>
      <form method="dialog">
        <ButtonRow>
          <Button type="submit" tone="primary" onClick={onConfirm}>
            Show the secret
          </Button>
          <Button type="submit">Keep playing</Button>
        </ButtonRow>
      </form>
    </DialogButton>
  );
}
