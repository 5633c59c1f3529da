import type { CSSProperties, ReactNode } from 'react';
import styles from './segments.module.css';

interface SegmentsProps<Value> {
  label: string;
  options: readonly Value[];
  value: Value | undefined;
  /** An option's text, if it is not the option itself. */
  name?: (option: Value) => string;
  onChange: (option: Value) => void;
}

/** A row of buttons of which one is pressed. Unlike radio buttons, they leave the arrow keys free. */
export function Segments<Value extends string | number>(props: SegmentsProps<Value>): ReactNode {
  const { label, options, value, name = String, onChange } = props;
  const size = { '--letters': options.map((option) => name(option)).join('').length };
  return (
    <div role="group" aria-label={label} className={styles.segments} style={size as CSSProperties}>
      {options.map((option) => (
        <button
          key={option}
          type="button"
          aria-pressed={option === value}
          onClick={() => onChange(option)}
        >
          {name(option)}
        </button>
      ))}
    </div>
  );
}
