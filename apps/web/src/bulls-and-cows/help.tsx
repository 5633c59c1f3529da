import {
  describePegs,
  describeRulesIn,
  EXAMPLE,
  kindIn,
  useColours,
} from '@parlour/client/internal/bulls-and-cows';
import { zeroNote, type Clue, type Rules } from '@parlour/engine/internal/bulls-and-cows';
import { phrase, say, t, type Words } from '@parlour/messages';
import { rich } from '@parlour/messages/rich';
import type { PropsWithChildren, ReactNode } from 'react';
import { DialogButton } from '../ui/dialog.tsx';
import { KeysRemark, Panel, Remark } from '../ui/panel.tsx';
import { Guess } from './code.tsx';
import styles from './help.module.css';
import { Peg, ReplyPegs } from './reply.tsx';
import { keyOf, type Spelling } from './shortcuts.ts';

const WORD_EXAMPLE = {
  secret: 'COWS',
  steps: [{ guess: 'CROW', bulls: 1, cows: 2, deduction: phrase('web.words.example') }],
};

export function RulesButton({ rules, children }: PropsWithChildren<{ rules: Rules }>): ReactNode {
  const [colours] = useColours(rules);
  const goal = { rules: describeRulesIn(colours, rules) };
  return (
    <DialogButton label={t('web.bulls.help.button')} icon="help" title={t('web.bulls.help.title')}>
      {children}
      <p>
        {rules.words ? t('web.words.goal', goal) : t('web.bulls.help.goal', goal)}{' '}
        {say(zeroNote(rules) ?? '')}
      </p>
      <Meanings rules={rules} colours={colours} />
      {colours ? (
        <p>{t('web.colours.help')}</p>
      ) : rules.words ? (
        <Example
          title={t('web.words.example-title', { secret: WORD_EXAMPLE.secret })}
          steps={WORD_EXAMPLE.steps}
        />
      ) : (
        <Example
          title={t('web.bulls.help.example-title', { secret: EXAMPLE.secret })}
          steps={EXAMPLE.steps}
        />
      )}
    </DialogButton>
  );
}

interface ExampleProps {
  title: string;
  steps: readonly (Clue & { deduction: Words })[];
}

function Example({ title, steps }: ExampleProps): ReactNode {
  return (
    <>
      <h3>{title}</h3>
      <ol tabIndex={0} aria-label={t('web.bulls.help.example')} className={styles.example}>
        {steps.map((step) => (
          <li key={step.guess}>
            <Guess clue={step} />
            <ReplyPegs reply={step} length={step.guess.length} />
            <Remark>{say(step.deduction)}</Remark>
          </li>
        ))}
      </ol>
    </>
  );
}

export function Legend({ rules, hasCoach }: { rules: Rules; hasCoach?: boolean }): ReactNode {
  const [colours] = useColours(rules);
  const label = (shortcut: string): string => keyOf({ rules, colours }, shortcut).toUpperCase();
  const kbd = (key: ReactNode): ReactNode => <kbd>{key}</kbd>;
  const keys = { notes: label('n'), coach: label('c'), hint: label('h'), kbd };
  return (
    <Panel title={t('web.bulls.legend.title')}>
      <Meanings rules={rules} colours={colours} />
      <Remark>{t('web.bulls.legend.counts', { kind: kindIn(colours, rules) })}</Remark>
      <KeysRemark>
        {hasCoach
          ? rich('web.bulls.legend.keys-with-coach', keys)
          : rich('web.bulls.legend.keys', keys)}
      </KeysRemark>
    </Panel>
  );
}

function Meanings({ rules, colours }: Spelling): ReactNode {
  const meanings = describePegs(kindIn(colours, rules));
  return (
    <ul className={styles.pegs}>
      {(['bull', 'cow'] as const).map((peg) => {
        const values = {
          peg,
          meaning: meanings[peg],
          b: (name: ReactNode) => <strong>{name}</strong>,
        };
        return (
          <li key={peg}>
            <Peg kind={peg} colours={colours} />
            <span>
              {colours ? rich('web.colours.key-peg', values) : rich('web.bulls.legend.peg', values)}
            </span>
          </li>
        );
      })}
    </ul>
  );
}
