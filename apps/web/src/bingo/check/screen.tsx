'use client';

import { FORMATS, MAX_SERIES } from '@parlour/engine/internal/bingo';
import { formatNumber } from '@parlour/engine/internal/shared';
import { useState, type ReactNode } from 'react';
import { Heading, WideLayout } from '../../play/layout.tsx';
import { DialogButton } from '../../ui/dialog.tsx';
import { Panel } from '../../ui/panel.tsx';
import { PatternPicture } from '../patterns/picture.tsx';
import styles from './check.module.css';
import { Entry } from './entry.tsx';
import { Verdicts } from './verdicts.tsx';
import type { CheckInput } from './worker.ts';

export function CheckScreen(): ReactNode {
  const [input, setInput] = useState<CheckInput>();
  const heading = (
    <Heading title="Check tickets" summary="Your own tickets, marked against any draw.">
      <DialogButton label="About" icon="help" title="What can be read">
        <p>
          Give one ticket or up to {formatNumber(MAX_SERIES)}, one below the other, with a row on
          each line. Spaces, commas, semicolons or tabs may separate the numbers, so a copy from a
          spreadsheet works as it is.
        </p>
        <p>
          Titles, a B-I-N-G-O heading and empty lines are passed over. Write FREE for a free centre,
          and a dot or an empty cell for a blank. A typo is named with its line, and never skipped.
        </p>
        <p>
          A ticket keeps the number and the name that you give it, in columns or in a line above it
          such as “Ticket 17: Mari”.
        </p>
        <p>
          Whatever <code>parlour bingo tickets</code> writes as text, CSV or JSON can be read too.
        </p>
      </DialogButton>
    </Heading>
  );
  return (
    <WideLayout heading={heading}>
      <div className={styles.check}>
        <Panel>
          <Entry onCheck={setInput} />
        </Panel>
        {input ? (
          <Verdicts input={input} />
        ) : (
          <div className={styles.empty}>
            <PatternPicture
              format={FORMATS.lotto75}
              mask={FORMATS.lotto75.prizes[1]!.pattern.alternatives[0]!}
            />
            <h2>Did it win?</h2>
            <p>
              Type, paste or upload tickets, add the balls, and press Check. Each ticket comes back
              marked, with the call it won on or what it still needs.
            </p>
          </div>
        )}
      </div>
    </WideLayout>
  );
}
