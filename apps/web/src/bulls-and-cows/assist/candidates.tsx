import { formatNumber } from '@parlour/engine/internal/shared';
import type { Hint } from '@parlour/engine/internal/solver';
import { useState, type ReactNode } from 'react';
import { Button } from '../../ui/button.tsx';
import { Panel, Remark } from '../../ui/panel.tsx';
import styles from './candidates.module.css';

const FIRST_SHOWN = 30;
const GROWTH = 10;
const DEDUCTIONS_SHOWN = 3;

interface CandidatesProps {
  hint: Hint;
  deductions: readonly string[];
}

export function Candidates({ hint, deductions }: CandidatesProps): ReactNode {
  const { candidates, remaining, best } = hint;
  const [most, setMost] = useState(FIRST_SHOWN);
  const shown = candidates.slice(0, most);
  return (
    <Panel title="Still possible">
      {remaining > 1 && deductions.length > 0 && (
        <p>{deductions.slice(0, DEDUCTIONS_SHOWN).join(' ')}</p>
      )}
      <ul aria-label="Candidates" className={styles.candidates}>
        {shown.map((code) => (
          <li key={code} className={code === best ? 'gold' : 'well'}>
            {code}
          </li>
        ))}
      </ul>
      {shown.length < remaining && (
        <Remark>
          The first {formatNumber(shown.length)} of {formatNumber(remaining)}.
        </Remark>
      )}
      {shown.length < candidates.length && (
        <Button onClick={() => setMost(most * GROWTH)}>Show more</Button>
      )}
    </Panel>
  );
}
