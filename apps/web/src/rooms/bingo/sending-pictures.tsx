import { describeSending, PictureSender, type RoomClient } from '@parlour/client/internal/rooms';
import { useSnapshot } from '@parlour/client/react';
import { say, t } from '@parlour/messages';
import { useEffect, useState, type ReactNode } from 'react';
import { loadMedia } from '../../bingo/decks/media.ts';
import { askBeforeLeaving } from '../../ui/ask-before-leaving.ts';
import { Button } from '../../ui/button.tsx';
import { Notice } from '../../ui/notice.tsx';
import styles from './host.module.css';

/** Sends the night's pictures from the host's browser, and says how that goes. */
export function SendingPictures({ room }: { room: RoomClient }): ReactNode {
  const [sender] = useState(() => new PictureSender(room, loadMedia));
  const sending = useSnapshot(sender);
  const words = describeSending(sending);
  const isSending = sending.left > 0;
  useEffect(() => sender.start(), [sender]);
  useEffect(
    () => (isSending ? askBeforeLeaving(t('web.hall.pictures.leaving')) : undefined),
    [isSending],
  );
  if (!words) return null;
  if (isSending) return <p className={styles.sending}>{say(words)}</p>;
  return (
    <div className={styles.noCopy}>
      <Notice>{say(words)}</Notice>
      <Button onClick={() => void sender.send()}>{t('web.hall.copy.retry')}</Button>
    </div>
  );
}
