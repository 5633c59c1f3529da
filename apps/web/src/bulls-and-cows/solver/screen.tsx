import { unwrap, type Wish } from '@parlour/engine';
import {
  countCandidates,
  formatClue,
  HARD_MODE,
  RULE_OPTIONS,
  ruleSetName,
  type Rules,
} from '@parlour/engine/internal/bulls-and-cows';
import type { Preset } from '@parlour/engine/internal/shared';
import {
  comparisonInvitation,
  describeComparison,
  mayTakeLong,
  parseComparison,
  SOLVE_OPTIONS,
  SOLVER_RULE_OPTIONS,
  type Comparison,
} from '@parlour/engine/internal/solver';
import { say, t } from '@parlour/messages';
import { rich } from '@parlour/messages/rich';
import { useMemo, type ReactNode } from 'react';
import { WideLayout } from '../../play/layout.tsx';
import { OptionFields, settingsOf, type SettingsProps } from '../../play/option-fields.tsx';
import { formatQuery, type Address } from '../../play/query.ts';
import { useWish } from '../../play/use-wish.ts';
import { Button, ButtonLink } from '../../ui/button.tsx';
import { DeadEnd } from '../../ui/dead-end.tsx';
import { DialogButton } from '../../ui/dialog.tsx';
import { Field, FieldRow, Form } from '../../ui/form.tsx';
import { Notice } from '../../ui/notice.tsx';
import { Fold, Remark } from '../../ui/panel.tsx';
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
      title={t('web.solver.bad-link')}
      cause={say(wish.problem)}
      advice={t('web.solver.bad-link-advice')}
    >
      <ButtonLink href="/bulls/solver?rules=classic" tone="primary">
        {t('web.solver.solve-classic')}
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
  const secrets = useMemo(() => countCandidates(comparison.rules, comparison.clues), [comparison]);
  const { job, cancel } = useSearch(comparison);
  const query = formatQuery(ADDRESS, comparison);
  const standings = standingsOf(comparison, secrets, job.outcomes);
  const solved = standings.filter((standing): standing is Solved => !!standing.solution);
  const [best] = solved.toSorted((a, b) => a.solution.total - b.solution.total);
  const refusal = standings[0]!.problem;
  const isLong =
    job.status === 'running' && !refusal && mayTakeLong({ ...comparison, strategy: 'optimal' });

  return (
    <WideLayout
      title={t('web.solver.title')}
      summary={say(describeComparison(comparison))}
      tools={<HelpButton />}
    >
      <Verdict
        comparison={comparison}
        best={best}
        job={job}
        onCancel={cancel}
        onRetry={() => onChange(comparison)}
      />
      {refusal && <Notice>{say(refusal)}</Notice>}
      {isLong && <Notice>{t('web.solver.may-take-long')}</Notice>}
      <Fold title={t('web.solver.rules-and-clues')} value={nameRules(comparison.rules)}>
        <Settings key={query} config={comparison} onChange={onChange} />
      </Fold>
      <Strategies standings={standings} solved={solved} isRunning={job.status === 'running'} />
      {best && (
        <Walker
          key={query}
          draft={`solver/walk/${query}`}
          comparison={comparison}
          solved={solved}
          best={best}
        />
      )}
    </WideLayout>
  );
}

/** The rules as their form names them: "Classic", "Custom". */
function nameRules(rules: Rules): string {
  const name = ruleSetName(rules);
  return name ? say((RULE_OPTIONS.rules as Preset).names![name]!) : t('screen.option.custom');
}

function HelpButton(): ReactNode {
  const b = (text: ReactNode): ReactNode => <strong>{text}</strong>;
  return (
    <DialogButton label={t('web.solver.about')} icon="help" title={t('web.solver.about-title')}>
      <p>{rich('web.solver.about-figures', { b })}</p>
      <p>{rich('web.solver.about-strategies', { b })}</p>
      <p>{t('web.solver.about-device')}</p>
    </DialogButton>
  );
}

function Settings({ config, onChange }: SettingsProps<Comparison>): ReactNode {
  const { rules, maxGuesses, first, clues } = config;
  return (
    <Form
      draft={`solver/settings/${formatQuery(ADDRESS, config)}`}
      parse={(fields) => parseComparison(settingsOf(RULE_OPTIONS, fields))}
      onSubmit={onChange}
    >
      <div className={styles.columns}>
        <div>
          <OptionFields options={SOLVER_RULE_OPTIONS} config={rules} />
        </div>
        <div>
          <OptionFields options={{ hard: HARD_MODE }} config={config} />
          <Field
            name="clues"
            label={t('web.solver.clues')}
            placeholder={t('web.solver.no-clues')}
            defaultValue={clues.map(formatClue).join(' ')}
          />
          <Remark>{t('web.solver.clues-remark')}</Remark>
          <Field
            name="first"
            label={t('screen.solver.first-guess')}
            placeholder={t('web.solver.any-first')}
            defaultValue={first}
          />
          <FieldRow>
            <Field
              name="maxGuesses"
              label={t('web.solver.cap')}
              placeholder={t('web.solver.no-cap')}
              inputMode="numeric"
              defaultValue={maxGuesses}
            />
            <Button type="submit" tone="primary">
              {t('web.solver.solve')}
            </Button>
          </FieldRow>
        </div>
      </div>
    </Form>
  );
}
