import {
  countWays,
  examplesOf,
  formatOf,
  FORMATS,
  maskOf,
  patternsOf,
  type Format,
  type FormatId,
  type Formatted,
  type Mask,
} from '@parlour/engine/internal/bingo';
import { say, t } from '@parlour/messages';
import { useId, type ComponentProps, type ReactNode } from 'react';
import styles from './picker.module.css';
import { PatternPicture } from './picture.tsx';

/** Where a 90-ball ticket might have its numbers. */
const STRIP_SAMPLE = maskOf('X.XX..X.X/.X.XX.XX./X.X.XX..X');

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

interface FormatPickerProps {
  formats?: readonly (FormatId | Formatted)[];
  value: FormatId;
  onChange: (id: FormatId) => void;
}

export function FormatPicker({ formats, value, onChange }: FormatPickerProps): ReactNode {
  const group = useId();
  // The square tickets have one row, and the strips another.
  const offered = (formats?.map(formatOf) ?? Object.values(FORMATS)).toSorted(
    (one, other) => (one.strip ?? 0) - (other.strip ?? 0),
  );
  return (
    <fieldset className={styles.formats}>
      <legend>
        {t('format.label')} <span>{say(formatOf(value).summary)}</span>
      </legend>
      {offered.map((format) => (
        <Tile
          key={format.id}
          name={group}
          format={format}
          label={say(format.name)}
          mask={format.strip ? STRIP_SAMPLE : ~format.free}
          checked={format.id === value}
          onChange={() => onChange(format.id)}
        />
      ))}
    </fieldset>
  );
}

interface TileProps extends ComponentProps<'input'> {
  format: Format;
  mask: Mask;
  label: string;
  detail?: string;
}

function Tile({ format, mask, label, detail, ...input }: TileProps): ReactNode {
  return (
    <label className={styles.tile} data-strip={format.strip}>
      <input type="radio" {...input} />
      <PatternPicture format={format} mask={mask} />
      <strong>{label}</strong> {detail && <small>{detail}</small>}
    </label>
  );
}
