import { RULE_SETS, type RuleSetName } from '@parlour/engine/internal/bulls-and-cows';
import { t } from '@parlour/messages';
import type { ReactNode } from 'react';
import { Segments } from '../ui/segments.tsx';

interface RulePickerProps {
  names: readonly RuleSetName[];
  value: RuleSetName | undefined;
  onChange: (name: RuleSetName) => void;
}

/** A quick choice between digits, pegs, and words of either length. */
export function RulePicker({ names, value, onChange }: RulePickerProps): ReactNode {
  const describe = (name: RuleSetName): string =>
    'words' in RULE_SETS[name]
      ? t('web.words.letters', { length: RULE_SETS[name].length })
      : name === 'pegs'
        ? t('web.colours.pegs')
        : t('web.words.digits');
  return (
    // A clicked button that took the focus would be pressed again by Enter.
    <div onMouseDown={(event) => event.preventDefault()}>
      <Segments
        label={t('web.words.secret')}
        options={names}
        value={value}
        name={describe}
        onChange={(name) => name !== value && onChange(name)}
      />
    </div>
  );
}
