import { hasSerial, listSerials, withoutSerials } from '@parlour/engine/internal/bingo';
import { t } from '@parlour/messages';
import { useState, type ReactNode } from 'react';
import { QrCode } from '../../rooms/qr-code.tsx';
import { Button, ButtonRow } from '../../ui/button.tsx';
import { Copyable } from '../../ui/copyable.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { Choice } from '../../ui/form.tsx';
import type { LinkDialogProps } from './link-dialog.ts';
import styles from './links.module.css';
import { ShareButton } from './share-button.tsx';

/** The longest link that a QR code of 133 squares a side holds. A finer one defeats most phones. */
const LONGEST_LINK = 1628;

/** One card's QR code and link. Whatever has been on show may have been scanned, so it is out. */
export function OneByOne(props: LinkDialogProps & { first: number }): ReactNode {
  const { serials, handing, linkOf, onClose, first, children } = props;
  const [serial, setSerial] = useState(first);
  const [outcome, setOutcome] = useState('');
  const link = linkOf(serial);
  const name = t('web.night.card', { serial });
  const previous = listSerials(serials).findLast((other) => other < serial);
  // Forward never leads to a card that someone has, unless every one is out.
  const unhanded = withoutSerials(serials, handing.handed);
  const next = listSerials(unhanded.length > 0 ? unhanded : serials).find(
    (other) => other > serial,
  );

  function show(other: number): void {
    handing.add([[other, other]]);
    setSerial(other);
    setOutcome('');
  }

  return (
    <Dialog title={name} wide onClose={onClose}>
      <div className={styles.card}>
        {link.length <= LONGEST_LINK ? <QrCode link={link} /> : <p>{t('web.links.no-code')}</p>}
        <div className="stack">
          <ButtonRow>
            <Button
              icon="back"
              aria-label={t('web.links.previous')}
              disabled={previous === undefined}
              onClick={() => show(previous!)}
            />
            {next === undefined ? (
              <Button tone="primary" onClick={onClose}>
                {t('web.links.done')}
              </Button>
            ) : (
              <Button tone="primary" icon="forward" onClick={() => show(next)}>
                {t('web.links.next')}
              </Button>
            )}
            <ShareButton data={{ title: name, text: name, url: link }} />
          </ButtonRow>
          <Copyable label={t('web.play.link')} text={link} report={setOutcome} />
          <Choice
            type="checkbox"
            label={t('web.links.is-handed')}
            detail={t('web.links.is-handed-detail')}
            checked={hasSerial(handing.handed, serial)}
            onChange={({ target }) =>
              handing[target.checked ? 'add' : 'remove']([[serial, serial]])
            }
          />
          <p role="status" className="remark">
            {outcome || t('web.links.showing', { serial })}
          </p>
          {children}
        </div>
      </div>
    </Dialog>
  );
}
