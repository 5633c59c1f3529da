import { useId, type ComponentProps, type ReactNode } from 'react';
import styles from './text-box.module.css';

type TextBoxProps = ComponentProps<'textarea'> & { label: string };

export function TextBox({ label, ...box }: TextBoxProps): ReactNode {
  const id = useId();
  return (
    <label className={styles.box}>
      <span id={id}>{label}</span>
      <textarea aria-labelledby={id} autoCapitalize="off" spellCheck={false} {...box} />
    </label>
  );
}
