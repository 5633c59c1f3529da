import { useId, type ComponentProps, type ReactNode } from 'react';
import styles from '../ui/form.module.css';

type TextBoxProps = ComponentProps<'textarea'> & { label: string };

export function TextBox({ label, ...box }: TextBoxProps): ReactNode {
  const id = useId();
  return (
    <label className={styles.field}>
      <span id={id}>{label}</span>
      <textarea aria-labelledby={id} autoCapitalize="off" spellCheck={false} {...box} />
    </label>
  );
}
