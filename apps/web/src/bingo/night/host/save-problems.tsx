import { ballName, FORMATS } from '@parlour/engine/internal/bingo';
import { useEffect, type ReactNode } from 'react';
import { SaveNotices } from '../../../play/save-notices.tsx';
import { askBeforeLeaving } from '../../../ui/ask-before-leaving.ts';
import { Button } from '../../../ui/button.tsx';
import { Notice } from '../../../ui/notice.tsx';
import styles from './save-problems.module.css';
import type { Hosting } from './use-hosting.ts';

/** `Unsaved` shows the first, and a room's `Connection` the others. */
const SHOWN_ELSEWHERE = ['unsaved', 'connection-lost', 'room-gone', 'waiting', 'lost-press'];

/** What went wrong with saving. A failed save cannot be dismissed. */
export function SaveProblems({ night }: { night: Hosting }): ReactNode {
  const { notices, fileProblem } = night;
  const unsaved = notices.find(({ code }) => code === 'unsaved');
  return (
    <>
      {unsaved && <Unsaved night={night} cause={unsaved.message} />}
      <SaveNotices notices={notices.filter(({ code }) => !SHOWN_ELSEWHERE.includes(code))} />
      {fileProblem && (
        <Notice onDismiss={night.dismissFileProblem}>
          The night's file is out of reach. {fileProblem}
        </Notice>
      )}
    </>
  );
}

function Unsaved({ night, cause }: { night: Hosting; cause: string }): ReactNode {
  const { format, called } = night.view;
  const ball = called.at(-1);
  useEffect(() => askBeforeLeaving('This night is not saved.'), []);
  return (
    <div className={styles.unsaved}>
      <p role="alert">
        <strong>
          Not saved{ball !== undefined && `, at ball ${ballName(FORMATS[format], ball)}`}
        </strong>{' '}
        {cause} Download the night before you close this window.
      </p>
      <Button icon="download" onClick={night.download}>
        Download the night
      </Button>
    </div>
  );
}
