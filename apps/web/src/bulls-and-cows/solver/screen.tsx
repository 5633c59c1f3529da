'use client';

import { unwrap, type Wish } from '@parlour/engine';
import {
  formatClue,
  HARD_MODE,
  listCandidates,
  RULE_OPTIONS,
  ruleSetName,
} from '@parlour/engine/internal/bulls-and-cows';
import {
  comparisonInvitation,
  describeComparison,
  mayTakeLong,
  parseComparison,
  SOLVE_OPTIONS,
  type Comparison,
} from '@parlour/engine/internal/solver';
import { useMemo, type ReactNode } from 'react';
import { WideLayout } from '../../play/layout.tsx';
import { CUSTOM, OptionFields, settingsOf, type SettingsProps } from '../../play/option-fields.tsx';
import { formatQuery, type Address } from '../../play/query.ts';
import { useWish } from '../../play/use-wish.ts';
import { Button, ButtonLink } from '../../ui/button.tsx';
import { DeadEnd } from '../../ui/dead-end.tsx';
import { DialogButton } from '../../ui/dialog.tsx';
import { Field, FieldRow, Form } from '../../ui/form.tsx';
import { Notice } from '../../ui/notice.tsx';
import { Fold, Remark } from '../../ui/panel.tsx';
import { titleOf } from '../../ui/title.ts';
import styles from './columns.module.css';
import { standingsOf, type Solved } from './standings.ts';
import { Strategies } from './strategies.tsx';
import { forgetCancel, useSearch } from './use-search.ts';
import { Verdict } from './verdict.tsx';
import { Walker } from './walker.tsx';

const ADDRESS: Address<Comparison> = {
  options: SOLVE_OPTIONS,
  texts: ['clues'],
  draft: 'solver/query',
  parseConfig: parseComparison,
  invite: comparisonInvitation,
};

const USUAL_COMPARISON = unwrap(parseComparison({}));

export function SolverScreen(): ReactNode {
  const { wish, change } = useWish(ADDRESS);
  function solve(comparison: Comparison): void {
    forgetCancel();
    change(comparison);
  }
  if (wish.ok) return <Solver wish={wish.value} onChange={solve} />;
  return (
    <DeadEnd
      tiles="???"
      title="The solver cannot take this link"
      cause={wish.problem.message}
      advice="Mend the address, or start from the classic rules and change the settings there."
    >
      <ButtonLink href="/bulls/solver?rules=classic" tone="primary">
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
  const { job, cancel } = useSearch(comparison);
  const query = formatQuery(ADDRESS, comparison);
  const standings = standingsOf(comparison, secrets.length, job.outcomes);
  const solved = standings.filter((standing): standing is Solved => !!standing.solution);
  const [best] = solved.toSorted((a, b) => a.solution.total - b.solution.total);
  const refusal = standings[0]!.problem;
  const isLong =
    job.status === 'running' && !refusal && mayTakeLong({ ...comparison, strategy: 'optimal' });

  return (
    <WideLayout title="The solver" summary={describeComparison(comparison)} tools={<HelpButton />}>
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
      <Fold title="Rules and clues" value={titleOf(ruleSetName(comparison.rules) ?? CUSTOM)}>
        <Settings key={query} config={comparison} onChange={onChange} />
      </Fold>
      <Strategies standings={standings} solved={solved} isRunning={job.status === 'running'} />
      {best && (
        <Walker
          key={query}
          draft={`solver/walk/${query}`}
          comparison={comparison}
          secrets={secrets}
          solved={solved}
          best={best}
        />
      )}
    </WideLayout>
  );
}

function HelpButton(): ReactNode {
  return (
    <DialogButton label="About" icon="help" title="How the solver works">
      <p>
        A strategy says what to guess after every possible reply. Each one here is played against
        every secret: <strong>total</strong> adds up the guesses, <strong>mean</strong> is the
        average for one secret, and <strong>worst</strong> is the most that any secret takes.
      </p>
      <p>
        Five of them are rules of thumb that look at most one guess ahead. The{' '}
        <strong>optimal</strong> one comes from a search that proves no strategy has a lower total.
      </p>
      <p>
        Nothing is looked up: it is all worked out on this device, which keeps the latest results.
      </p>
    </DialogButton>
  );
}

function Settings({ config, onChange }: SettingsProps<Comparison>): ReactNode {
  const { rules, maxGuesses, clues } = config;
  return (
    <Form
      draft={`solver/settings/${formatQuery(ADDRESS, config)}`}
      parse={(fields) => parseComparison(settingsOf(RULE_OPTIONS, fields))}
      onSubmit={onChange}
    >
      <div className={styles.columns}>
        <div>
          <OptionFields options={RULE_OPTIONS} config={rules} />
        </div>
        <div>
          <OptionFields options={{ hard: HARD_MODE }} config={config} />
          <Field
            name="clues"
            label="Clues so far"
            placeholder="None"
            defaultValue={clues.map(formatClue).join(' ')}
          />
          <Remark>Write each as guess=bulls/cows, like 1234=0/2 3456=1/1.</Remark>
          <FieldRow>
            <Field
              name="maxGuesses"
              label="Cap on guesses"
              placeholder="None"
              inputMode="numeric"
              defaultValue={maxGuesses}
            />
            <Button type="submit" tone="primary">
              Solve
            </Button>
          </FieldRow>
        </div>
      </div>
    </Form>
  );
}
