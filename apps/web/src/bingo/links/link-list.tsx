import { fail } from '@parlour/engine';
import {
  countSerials,
  linksAsCsv,
  linksAsText,
  listSerials,
  type Serials,
} from '@parlour/engine/internal/bingo';
import type { Failure } from '@parlour/engine/internal/shared';
import { phrase, say, t } from '@parlour/messages';
import { useRef, useState, type ReactNode } from 'react';
import { Button, ButtonRow } from '../../ui/button.tsx';
import { copyFrom } from '../../ui/copyable.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { download } from '../../ui/download.ts';
import { TextBox } from '../text-box.tsx';
import type { LinkDialogProps } from './link-dialog.ts';
import { ShareButton } from './share-button.tsx';

/** The page waits while they are made. */
const MOST_LISTED = 1000;

export function checkListLength(serials: Serials): Failure | undefined {
  if (countSerials(serials) <= MOST_LISTED) return undefined;
  return fail('too-many', phrase('web.links.too-many', { most: MOST_LISTED }));
}

/** Every link at once. They are out as soon as they are copied, shared or saved. */
export function LinkList(props: LinkDialogProps): ReactNode {
  const { serials, handing, linkOf, onClose, children } = props;
  const [links] = useState(() =>
    listSerials(serials).map((serial) => ({ serial, link: linkOf(serial) })),
  );
  const [outcome, setOutcome] = useState(t('web.links.about-list'));
  const box = useRef<HTMLTextAreaElement>(null);
  const [label, text] = [t('web.links.list'), linksAsText(links, say)];
  const handOut = (): void => handing.add(serials);

  function save(): void {
    download(new File([`${linksAsCsv(links)}\n`], 'bingo-links.csv', { type: 'text/csv' }));
    handOut();
  }

  return (
    <Dialog title={t('web.links.count', { count: links.length })} onClose={onClose}>
      <TextBox ref={box} label={label} rows={6} wrap="off" readOnly value={text} onCopy={handOut} />
      <ButtonRow>
        <Button tone="primary" onClick={() => setOutcome(copyFrom(box.current!, label))}>
          {t('web.links.copy-all')}
        </Button>
        <Button icon="download" onClick={save}>
          {t('web.links.csv')}
        </Button>
        <ShareButton data={{ text }} onShared={handOut} />
      </ButtonRow>
      <p role="status" className="remark">
        {outcome}
      </p>
      {children}
    </Dialog>
  );
}
