import { sayIn } from '@parlour/client/internal/bulls-and-cows';
import type { Hint } from '@parlour/engine/internal/solver';
import { t, type Words } from '@parlour/messages';
import { useState, type ReactNode } from 'react';
import { Button } from '../../ui/button.tsx';
import { Panel, Remark } from '../../ui/panel.tsx';
import { SmallCode, type InColours } from '../code.tsx';
import styles from './candidates.module.css';

const FIRST_SHOWN = 30;
const GROWTH = 10;
const DEDUCTIONS_SHOWN = 3;

interface CandidatesProps extends InColours {
  hint: Hint;
  findings: readonly Words[];
}

export function Candidates({ hint, findings, colours }: CandidatesProps): ReactNode {
  const { candidates, remaining, best } = hint;
  const [most, setMost] = useState(FIRST_SHOWN);
  const shown = candidates.slice(0, most);
  return (
    <Panel title={t('web.assist.possible')}>
      {remaining > 1 && findings.length > 0 && (
        <p>
          {findings
            .slice(0, DEDUCTIONS_SHOWN)
            .map((finding) => sayIn(colours, finding))
            .join(' ')}
        </p>
      )}
      <ul aria-label={t('web.assist.candidates')} className={styles.candidates}>
        {shown.map((code) => (
          <li key={code} className={code === best ? 'gold' : 'well'}>
            <SmallCode code={code} colours={colours} />
          </li>
        ))}
      </ul>
      {shown.length < remaining && (
        <Remark>{t('web.assist.first-shown', { shown: shown.length, remaining })}</Remark>
      )}
      {shown.length < candidates.length && (
        <Button onClick={() => setMost(most * GROWTH)}>{t('web.assist.show-more')}</Button>
      )}
    </Panel>
  );
}
