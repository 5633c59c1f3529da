import { t } from '@parlour/messages';
import { useEffect, useEffectEvent, useState, type ReactNode } from 'react';
import styles from './drop-zone.module.css';

/** Takes files that are dropped or pasted anywhere on the page. */
export function DropZone({ onFiles }: { onFiles: (files: File[]) => void }): ReactNode {
  const [isOver, setOver] = useState(false);
  const take = useEffectEvent(onFiles);
  useEffect(() => {
    const listening = new AbortController();
    const options = { signal: listening.signal };
    function onDrag(event: DragEvent): void {
      // eslint-disable-next-line no-restricted-syntax -- It is the browser's own word.
      if (!event.dataTransfer?.types.includes('Files')) return;
      // The browser would otherwise leave the page for the file.
      event.preventDefault();
      setOver(event.type === 'dragover');
      if (event.type === 'drop') take([...event.dataTransfer.files]);
    }
    function onPaste(event: ClipboardEvent): void {
      const { files, types } = event.clipboardData!;
      // A spreadsheet copies a picture of its cells along with their text.
      if (files.length === 0 || types.includes('text/plain')) return;
      event.preventDefault();
      take([...files]);
    }
    addEventListener('dragover', onDrag, options);
    addEventListener('drop', onDrag, options);
    addEventListener('dragleave', (event) => event.relatedTarget ?? setOver(false), options);
    addEventListener('paste', onPaste, options);
    return () => listening.abort();
  }, []);
  return isOver && <p className={styles.zone}>{t('web.decks.drop')}</p>;
}
