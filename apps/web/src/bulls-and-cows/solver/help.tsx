import type { ReactNode } from 'react';
import { DialogButton } from '../../ui/dialog.tsx';

export function HelpButton(): ReactNode {
  return (
    <DialogButton label="About" icon="help" title="How the solver works">
      <p>
        A strategy says what to guess after every possible reply. Each one here is played against
        every secret: <strong>total</strong> adds up the guesses, <strong>mean</strong> is the
        average for one secret, and <strong>worst</strong> is the most that any secret takes.
      </p>
      <p>
        Five of them are rules of thumb that look at most one guess ahead. The{' '}
        <strong>optimal</strong> one comes from a search that proves no strategy has a lower total.
      </p>
      <p>Nothing is looked up: it is all worked out on this device while you watch.</p>
    </DialogButton>
  );
}
