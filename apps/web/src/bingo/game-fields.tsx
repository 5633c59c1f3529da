import { formatOf, type BingoConfig, type Format } from '@parlour/engine/internal/bingo';
import { t } from '@parlour/messages';
import type { ReactNode } from 'react';
import type { SettingsProps } from '../play/option-fields.tsx';
import { Field } from '../ui/form.tsx';
import { PatternField } from './patterns/field.tsx';
import { FormatPicker } from './patterns/picker.tsx';
import { useCarriedPattern } from './patterns/use-carried-pattern.ts';

export type GameDraft = Pick<BingoConfig, 'format' | 'pattern'>;

/** Chooses a format and a pattern. Another format keeps a drawn one, or has its usual prizes. */
export function GameFields({ config, onChange }: SettingsProps<GameDraft>): ReactNode {
  const { format, pattern } = config;
  const carry = useCarriedPattern();
  return (
    <>
      <FormatPicker
        value={format}
        onChange={(id) => onChange({ format: id, pattern: carry(config, id) })}
      />
      <PatternField
        label={t('web.bingo.play-for')}
        format={formatOf(format)}
        value={pattern}
        onChange={(id) => onChange({ format, pattern: id })}
        onClear={() => onChange({ format })}
      />
    </>
  );
}

export function BallsField({ format, config }: { format: Format; config: BingoConfig }): ReactNode {
  return (
    <Field
      key={format.id}
      name="balls"
      label={t('web.bingo.balls-to-draw', { most: format.balls })}
      inputMode="numeric"
      defaultValue={format.id === config.format ? config.balls : format.usualDraw}
    />
  );
}
