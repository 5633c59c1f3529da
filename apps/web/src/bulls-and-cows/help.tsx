import { EXAMPLE, PEGS } from '@parlour/client/internal/bulls-and-cows';
import { describeRules, zeroNote, type Rules } from '@parlour/engine/internal/bulls-and-cows';
import { say, t } from '@parlour/messages';
import { rich } from '@parlour/messages/rich';
import type { PropsWithChildren, ReactNode } from 'react';
import { DialogButton } from '../ui/dialog.tsx';
import { KeysRemark, Panel, Remark } from '../ui/panel.tsx';
import { Tiles } from '../ui/tiles.tsx';
import styles from './help.module.css';
import { Peg, ReplyPegs } from './reply.tsx';

export function RulesButton({ rules, children }: PropsWithChildren<{ rules: Rules }>): ReactNode {
  return (
    <DialogButton label={t('web.bulls.help.button')} icon="help" title={t('web.bulls.help.title')}>
      {children}
      <p>
        {t('web.bulls.help.goal', { rules: describeRules(rules) })} {say(zeroNote(rules) ?? '')}
      </p>
      <Pegs />
      <h3>{t('web.bulls.help.example-title', { secret: EXAMPLE.secret })}</h3>
      <ol tabIndex={0} aria-label={t('web.bulls.help.example')} className={styles.example}>
        {EXAMPLE.steps.map((step) => (
          <li key={step.guess}>
            <span className="spoken">{step.guess}: </span>
            <Tiles text={step.guess} look={step.guess === EXAMPLE.secret ? 'won' : 'plain'} />
            <ReplyPegs reply={step} length={step.guess.length} />
            <Remark>{say(step.deduction)}</Remark>
          </li>
        ))}
      </ol>
    </DialogButton>
  );
}

export function Legend({ hasCoach }: { hasCoach?: boolean }): ReactNode {
  const keys = { notes: 'N', coach: 'C', hint: 'H', kbd: (key: ReactNode) => <kbd>{key}</kbd> };
  return (
    <Panel title={t('web.bulls.legend.title')}>
      <Pegs />
      <Remark>{t('web.bulls.legend.counts')}</Remark>
      <KeysRemark>
        {hasCoach
          ? rich('web.bulls.legend.keys-with-coach', keys)
          : rich('web.bulls.legend.keys', keys)}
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
            {rich('web.bulls.legend.peg', {
              peg: kind,
              meaning: PEGS[kind],
              b: (name) => <strong>{name}</strong>,
            })}
          </span>
        </li>
      ))}
    </ul>
  );
}
