import {
  formatOf,
  FORMATS,
  maskOf,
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

export function Tile({ format, mask, label, detail, ...input }: TileProps): ReactNode {
  return (
    <label className={styles.tile} data-strip={format.strip}>
      <input type="radio" {...input} />
      <PatternPicture format={format} mask={mask} />
      <strong>{label}</strong> {detail && <small>{detail}</small>}
    </label>
  );
}
