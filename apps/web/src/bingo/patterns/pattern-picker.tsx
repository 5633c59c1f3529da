import { countWays, examplesOf, patternsOf, type Format } from '@parlour/engine/internal/bingo';
import { say, t } from '@parlour/messages';
import { useId, type ReactNode } from 'react';
import styles from './picker.module.css';
import { Tile } from './picker.tsx';

interface PatternPickerProps {
  format: Format;
  /** A pattern's id. Any that is not in the format's library leaves every tile unpicked. */
  value: string | undefined;
  onChange: (id: string) => void;
}

export function PatternPicker({ format, value, onChange }: PatternPickerProps): ReactNode {
  const group = useId();
  return (
    <fieldset aria-label={t('web.pattern.library')} className={styles.patterns}>
      {patternsOf(format).map((pattern) => {
        const { id, name, summary, any } = pattern;
        const count = countWays(pattern);
        return (
          <Tile
            key={id}
            name={group}
            format={format}
            mask={examplesOf(pattern)[0]!}
            label={say(name)}
            detail={count ? t('screen.pattern.ways', { count }) : any ? say(summary) : undefined}
            checked={id === value}
            // A dialog opens on this attribute, and so scrolls to it. React's prop never writes it.
            ref={(input) => void input?.toggleAttribute('autofocus', id === value)}
            onChange={() => onChange(id)}
          />
        );
      })}
    </fieldset>
  );
}
