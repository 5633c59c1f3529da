import type { Item } from '@parlour/engine/internal/bingo';
import { t } from '@parlour/messages';
import type { ReactNode } from 'react';
import { DialogButton } from '../../ui/dialog.tsx';
import { FileButton } from '../../ui/file-button.tsx';
import { Notice } from '../../ui/notice.tsx';
import { Remark } from '../../ui/panel.tsx';
import { Progress } from '../../ui/progress.tsx';
import { PicturePicker } from './picture-picker.tsx';
import type { Intake } from './use-intake.ts';
import styles from './workbench.module.css';

interface AddButtonsProps {
  media: readonly Item[];
  intake: Intake;
  onToggle: (picture: Item) => void;
}

/** Adds what cannot be typed, and tells how that went. */
export function AddButtons({ media, intake, onToggle }: AddButtonsProps): ReactNode {
  const { progress, news, dismiss, take } = intake;
  const files = { multiple: true, onFile: (...chosen: File[]) => take(chosen) };
  const working = progress && t('web.decks.adding', { at: progress.done + 1, of: progress.total });
  return (
    <>
      <div role="group" aria-label={t('web.decks.add')} className={styles.buttons}>
        <DialogButton
          tone="plain"
          compact={false}
          wide
          icon="picture"
          label={t('web.decks.add.set')}
          title={t('web.decks.pictures-title')}
        >
          <PicturePicker media={media} onToggle={onToggle} />
        </DialogButton>
        <FileButton icon="camera" accept="image/*" {...files}>
          {t('web.decks.add.photos')}
        </FileButton>
        <FileButton icon="song" accept="audio/*,.mp3,.m4a,.ogg,.opus,.flac,.wav" {...files}>
          {t('web.decks.add.songs')}
        </FileButton>
        <FileButton icon="folder" {...files}>
          {t('web.decks.add.file')}
        </FileButton>
      </div>
      {working && (
        <div className="stack tight">
          <Progress label={t('web.decks.add')} {...progress} />
          <Remark>{working}</Remark>
        </div>
      )}
      {news.length > 0 && (
        <Notice onDismiss={dismiss}>
          {news.map((line, index) => (
            <p key={index}>{line}</p>
          ))}
        </Notice>
      )}
    </>
  );
}
