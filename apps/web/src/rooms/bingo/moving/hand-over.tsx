import { handOverLink, type RoomClient } from '@parlour/client/internal/rooms';
import { t } from '@parlour/messages';
import type { ReactNode } from 'react';
import { Button } from '../../../ui/button.tsx';
import { DialogButton } from '../../../ui/dialog.tsx';
import { Remark } from '../../../ui/panel.tsx';
import { PassLink } from '../../passes/pass-link.tsx';

/** The two ways to another device: a link for now, and a code for when this one has failed. */
export function HandOver({ room, onNote }: { room: RoomClient; onNote: () => void }): ReactNode {
  return (
    <>
      <div className="stack tight">
        <DialogButton
          label={t('web.moving.link.make')}
          title={t('web.moving.title')}
          tone="plain"
          icon="share"
          compact={false}
        >
          <PassLink request={() => handOverLink(room)} advice={t('web.moving.link.scan')} />
        </DialogButton>
        <Remark>{t('web.moving.link.why')}</Remark>
      </div>
      <div className="stack tight">
        <Button icon="pencil" aria-haspopup="dialog" onClick={onNote}>
          {t('web.moving.code.make')}
        </Button>
        <Remark>{t('web.moving.code.why')}</Remark>
      </div>
    </>
  );
}
