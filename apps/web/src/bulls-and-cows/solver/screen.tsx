'use client';

import { unwrap, type Wish } from '@parlour/engine';
import { listCandidates } from '@parlour/engine/internal/bulls-and-cows';
import {
  comparisonInvitation,
  describeComparison,
  mayTakeLong,
  parseComparison,
  SOLVE_OPTIONS,
  type Comparison,
} from '@parlour/engine/internal/solver';
import { useMemo, type ReactNode } from 'react';
import { Heading, WideLayout } from '../../play/layout.tsx';
import type { Address } from '../../play/query.ts';
import { useWish } from '../../play/use-wish.ts';
import { ButtonLink } from '../../ui/button.tsx';
import { DeadEnd } from '../../ui/dead-end.tsx';
import { useJob } from '../../ui/job/use-job.ts';
import { Notice } from '../../ui/notice.tsx';
import { HelpButton } from './help.tsx';
import { Settings } from './settings.tsx';
import { standingsOf, type Solved } from './standings.ts';
import { Strategies } from './strategies.tsx';
import { Verdict } from './verdict.tsx';
import { Walker } from './walker.tsx';
import type { SolverOutcome, SolverProgress } from './worker.ts';

const ADDRESS: Address<Comparison> = {
  options: SOLVE_OPTIONS,
  texts: ['clues'],
  parseConfig: parseComparison,
  invite: comparisonInvitation,
};

const USUAL_COMPARISON = unwrap(parseComparison({}));

const spawn = (): Worker => new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });

export function SolverScreen(): ReactNode {
  const { wish, change } = useWish(ADDRESS);
  if (wish.ok) return <Solver wish={wish.value} onChange={change} />;
  return (
    <DeadEnd
      tiles="???"
      title="The solver cannot take this link"
      cause={wish.problem.message}
      advice="Mend the address, or start from the classic rules and change the settings there."
    >
      <ButtonLink href="/bulls/solver" tone="primary">
        Solve the classic rules
      </ButtonLink>
    </DeadEnd>
  );
}

interface SolverProps {
  wish: Wish<Comparison>;
  onChange: (comparison: Comparison) => void;
}

function Solver({ wish, onChange }: SolverProps): ReactNode {
  // A copy, so that asking for the same position again starts another search.
  const comparison = useMemo(() => ({ ...(wish.config ?? USUAL_COMPARISON) }), [wish]);
  const secrets = useMemo(() => listCandidates(comparison.rules, comparison.clues), [comparison]);
  const [job, cancel] = useJob<Comparison, SolverProgress, SolverOutcome>(spawn, comparison);
  const standings = standingsOf(comparison, secrets.length, job.outcomes);
  const solved = standings.filter((standing): standing is Solved => !!standing.solution);
  const [best] = solved.toSorted((a, b) => a.solution.total - b.solution.total);
  const refusal = standings[0]!.problem;
  const isLong =
    job.status === 'running' && !refusal && mayTakeLong({ ...comparison, strategy: 'optimal' });

  const heading = (
    <Heading title="The solver" summary={describeComparison(comparison)}>
      <HelpButton />
    </Heading>
  );
  return (
    <WideLayout heading={heading}>
      <Verdict
        comparison={comparison}
        best={best}
        job={job}
        onCancel={cancel}
        onRetry={() => onChange(comparison)}
      />
      {refusal && <Notice>{refusal.message}</Notice>}
      {isLong && (
        <Notice>
          The optimal search may take minutes or days under these rules. The other strategies come
          first, and stay if you cancel.
        </Notice>
      )}
      <Settings comparison={comparison} onChange={onChange} />
      <Strategies standings={standings} solved={solved} isRunning={job.status === 'running'} />
      {best && <Walker comparison={comparison} secrets={secrets} solved={solved} best={best} />}
    </WideLayout>
  );
}
