import { formatCommand, formatLink, type Invitation } from '@parlour/engine/internal/shared';
import { useState, type ReactNode } from 'react';
import { addressOf } from '../shell/site.ts';
import { Copyable } from '../ui/copyable.tsx';
import { DialogButton } from '../ui/dialog.tsx';
import { Remark } from '../ui/panel.tsx';

interface ShareProps {
  invitation: Invitation;
  /** What the other person gets: "the same secret". */
  gives: string;
}

export function ShareButton(props: ShareProps): ReactNode {
  return (
    <DialogButton label="Share" icon="share" title="Share this game">
      <Share {...props} />
    </DialogButton>
  );
}

export function Share({ invitation, gives }: ShareProps): ReactNode {
  const [outcome, setOutcome] = useState('The command is for a terminal with Parlour installed.');
  return (
    <>
      <p>Either one gives {gives}, from the start.</p>
      <Copyable label="Link" text={addressOf(formatLink(invitation))} report={setOutcome} />
      <Copyable label="Command" text={formatCommand(invitation)} report={setOutcome} />
      <div role="status">
        <Remark>{outcome}</Remark>
      </div>
    </>
  );
}
