import type { ReactNode } from 'react';
import { Button, ButtonRow } from '../../../ui/button.tsx';
import { Dialog } from '../../../ui/dialog.tsx';
import { MoveForm } from './move-form.tsx';
import type { Hosting } from './use-hosting.ts';

interface ConfirmProps {
  night: Hosting;
  move: string;
  /** The button's label, and with a question mark the title. */
  action: string;
  onClose: () => void;
  children: ReactNode;
}

export function Confirm({ night, move, action, onClose, children }: ConfirmProps): ReactNode {
  return (
    <Dialog title={`${action}?`} onClose={onClose}>
      <MoveForm night={night} play={() => night.desk.play(move)} onDone={onClose}>
        <p>{children}</p>
        <ButtonRow>
          <Button type="submit" tone="primary">
            {action}
          </Button>
          <Button onClick={({ currentTarget }) => currentTarget.closest('dialog')?.close()}>
            Not yet
          </Button>
        </ButtonRow>
      </MoveForm>
    </Dialog>
  );
}
