import { EXAMPLE, PEGS } from '@parlour/client/internal/bulls-and-cows';
import { describeRules, zeroNote, type Rules } from '@parlour/engine/internal/bulls-and-cows';
import type { PropsWithChildren, ReactNode } from 'react';
import { DialogButton } from '../ui/dialog.tsx';
import { KeysRemark, Panel, Remark } from '../ui/panel.tsx';
import { Tiles } from '../ui/tiles.tsx';
import styles from './help.module.css';
import { Peg, ReplyPegs } from './reply.tsx';

export function RulesButton({ rules, children }: PropsWithChildren<{ rules: Rules }>): ReactNode {
  return (
    <DialogButton label="Rules" icon="help" title="How to play">
      {children}
      <p>
        The secret is {describeRules(rules)}. Find it in as few guesses as you can.{' '}
        {zeroNote(rules)}
      </p>
      <Pegs />
      <h3>A classic game, with the secret {EXAMPLE.secret}</h3>
      <ol tabIndex={0} aria-label="Example" className={styles.example}>
        {EXAMPLE.steps.map((step) => (
          <li key={step.guess}>
            <span className="spoken">{step.guess}: </span>
            <Tiles text={step.guess} look={step.guess === EXAMPLE.secret ? 'won' : 'plain'} />
            <ReplyPegs reply={step} length={step.guess.length} />
            <Remark>{step.deduction}</Remark>
          </li>
        ))}
      </ol>
    </DialogButton>
  );
}

export function Legend({ hasCoach }: { hasCoach?: boolean }): ReactNode {
  return (
    <Panel title="Reading a clue">
      <Pegs />
      <Remark>A clue counts the digits; it never says which they are.</Remark>
      <KeysRemark>
        Type or paste a guess, then <kbd>Enter</kbd>. <kbd>N</kbd> is for notes
        {hasCoach && (
          <>
            , <kbd>C</kbd> the coach and <kbd>H</kbd> a hint
          </>
        )}
        .
      </KeysRemark>
    </Panel>
  );
}

function Pegs(): ReactNode {
  return (
    <ul className={styles.pegs}>
      {(['bull', 'cow'] as const).map((kind) => (
        <li key={kind}>
          <Peg kind={kind} />
          <span>
            <strong>A {kind}</strong> is {PEGS[kind]}.
          </span>
        </li>
      ))}
    </ul>
  );
}
