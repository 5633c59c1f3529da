import { useId, type ComponentProps, type ReactNode } from 'react';
import styles from './text-box.module.css';

export function TextBox({
  label,
  ...box
}: ComponentProps<'textarea'> & { label: string }): ReactNode {
  const id = useId();
  return (
    <label className={styles.box}>
      <span id={id}>{label}</span>
      <textarea aria-labelledby={id} autoCapitalize="off" spellCheck={false} {...box} />
    </label>
  );
}
