import { describeRaceRules } from '@parlour/client/internal/bingo';
import { formatOf, prizesOf, type RaceConfig } from '@parlour/engine/internal/bingo';
import { say, t } from '@parlour/messages';
import { rich } from '@parlour/messages/rich';
import type { ReactNode } from 'react';
import { DialogButton } from '../../ui/dialog.tsx';
import { KeysRemark, Remark } from '../../ui/panel.tsx';
import styles from '../help.module.css';
import { Alternatives } from '../patterns/alternatives.tsx';

export function RulesButton({ config }: { config: RaceConfig }): ReactNode {
  const { name, pattern } = prizesOf(config)[0]!;
  const [goal, ...others] = describeRaceRules(config);
  return (
    <DialogButton
      label={t('web.bingo.rules.button')}
      icon="help"
      title={t('web.bingo.rules.title')}
    >
      <p>{goal}</p>
      <ul className={styles.prizes}>
        <li>
          <p>
            <strong>{say(name)}:</strong> {say(pattern.summary)}
          </p>
          <Alternatives format={formatOf(config)} pattern={pattern} most={12} />
        </li>
      </ul>
      {others.map((rule) => (
        <p key={rule}>{rule}</p>
      ))}
      <Remark>{t('web.race.rules.manual', { pace: t('race.pace.manual') })}</Remark>
      <KeysRemark>
        {rich('web.race.rules.keys', { bingo: '!', kbd: (key) => <kbd>{key}</kbd> })}
      </KeysRemark>
    </DialogButton>
  );
}
