import { formatCommand, formatLink, type Invitation } from '@parlour/engine/internal/shared';
import { t } from '@parlour/messages';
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
    <DialogButton label={t('web.play.share')} icon="share" title={t('web.play.share-title')}>
      <Share {...props} />
    </DialogButton>
  );
}

export function Share({ invitation, gives }: ShareProps): ReactNode {
  const [outcome, setOutcome] = useState(t('web.play.command-remark'));
  return (
    <>
      <p>{t('web.play.either-gives', { gives })}</p>
      <Copyable
        label={t('web.play.link')}
        text={addressOf(formatLink(invitation))}
        report={setOutcome}
      />
      <Copyable
        label={t('web.play.command')}
        text={formatCommand(invitation)}
        report={setOutcome}
      />
      <div role="status">
        <Remark>{outcome}</Remark>
      </div>
    </>
  );
}
