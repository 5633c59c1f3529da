import { t } from '@parlour/messages';
import type { ReactNode } from 'react';
import { Button, ButtonRow } from '../../../ui/button.tsx';
import { Dialog } from '../../../ui/dialog.tsx';
import { MoveForm } from './move-form.tsx';
import type { Hosting } from './use-hosting.ts';

interface ConfirmProps {
  night: Hosting;
  move: string;
  question: string;
  /** The button's label. */
  action: string;
  onClose: () => void;
  children: ReactNode;
}

export function Confirm({
  night,
  move,
  question,
  action,
  onClose,
  children,
}: ConfirmProps): ReactNode {
  return (
    <Dialog title={question} onClose={onClose}>
      <MoveForm night={night} play={() => night.desk.play(move)} onDone={onClose}>
        <p>{children}</p>
        <ButtonRow>
          <Button type="submit" tone="primary">
            {action}
          </Button>
          <Button onClick={({ currentTarget }) => currentTarget.closest('dialog')?.close()}>
            {t('web.night.not-yet')}
          </Button>
        </ButtonRow>
      </MoveForm>
    </Dialog>
  );
}
