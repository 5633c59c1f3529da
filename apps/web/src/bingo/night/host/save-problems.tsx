import { isSeatLost } from '@parlour/client/internal/rooms';
import { ballName, formatOf } from '@parlour/engine/internal/bingo';
import { t, type Words } from '@parlour/messages';
import { useEffect, type ReactNode } from 'react';
import { SaveNotices } from '../../../play/save-notices.tsx';
import { askBeforeLeaving } from '../../../ui/ask-before-leaving.ts';
import { Button } from '../../../ui/button.tsx';
import { Notice } from '../../../ui/notice.tsx';
import styles from './save-problems.module.css';
import type { Hosting } from './use-hosting.ts';

/** `Unsaved` shows the first, and a room's `Connection` the others. A lost seat has a screen of its own. */
const SHOWN_ELSEWHERE = ['unsaved', 'connection-lost', 'room-gone', 'waiting', 'lost-press'];

/** What went wrong with saving. A failed save cannot be dismissed. */
export function SaveProblems({ night }: { night: Hosting }): ReactNode {
  const { notices, fileProblem } = night;
  const unsaved = notices.find(({ code }) => code === 'unsaved');
  return (
    <>
      {unsaved && <Unsaved night={night} cause={unsaved} />}
      <SaveNotices
        notices={notices.filter(
          (notice) => !SHOWN_ELSEWHERE.includes(notice.code) && !isSeatLost(notice),
        )}
      />
      {fileProblem && (
        <Notice onDismiss={night.dismissFileProblem}>
          {t('web.night.file-out-of-reach', { cause: fileProblem })}
        </Notice>
      )}
    </>
  );
}

function Unsaved({ night, cause }: { night: Hosting; cause: Words }): ReactNode {
  const { called } = night.view;
  const ball = called.at(-1);
  useEffect(() => askBeforeLeaving(t('web.night.unsaved.leaving')), []);
  return (
    <div className={styles.unsaved}>
      <p role="alert">
        <strong>
          {ball === undefined || night.view.deck
            ? t('web.night.unsaved.title')
            : t('web.night.unsaved.at-ball', { ball: ballName(formatOf(night.view), ball) })}
        </strong>{' '}
        {t('web.night.unsaved.advice', { cause })}
      </p>
      <Button icon="download" onClick={night.download}>
        {t('web.night.unsaved.download')}
      </Button>
    </div>
  );
}
