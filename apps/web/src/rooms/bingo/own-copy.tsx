import { unwrap } from '@parlour/engine';
import { fetchRecord, type Pass } from '@parlour/client/internal/rooms';
import { useEffect, useState, type ReactNode } from 'react';
import { Button, ButtonLink } from '../../ui/button.tsx';
import { Notice } from '../../ui/notice.tsx';
import styles from './host.module.css';

/** Stores a closed room's night among this browser's own, and says whether it could. */
export function OwnCopy({ pass }: { pass: Pass }): ReactNode {
  const [outcome, setOutcome] = useState<'saving' | 'saved' | Error>('saving');

  useEffect(() => {
    if (outcome === 'saving') saveCopy(pass).then(() => setOutcome('saved'), setOutcome);
  }, [pass, outcome]);

  if (outcome instanceof Error) {
    return (
      <div className={styles.noCopy}>
        <Notice>
          This browser has no copy of the night yet ({outcome.message.replace(/\.$/, '')}).
        </Notice>
        <Button onClick={() => setOutcome('saving')}>Try again</Button>
      </div>
    );
  }
  return (
    <div className={styles.copy}>
      <p role="status">
        {outcome === 'saving' ? 'Saving a copy of this night…' : 'A copy is saved in this browser.'}
      </p>
      <ButtonLink href="/bingo/night" tone="quiet">
        Your nights
      </ButtonLink>
    </div>
  );
}

async function saveCopy(pass: Pass): Promise<void> {
  const file = unwrap(await fetchRecord(pass));
  // It brings all the rules of a night, which a room otherwise leaves to the server.
  const { storeNight } = await import('./store-night.ts');
  unwrap(await storeNight(file));
}
