// Apart from form.tsx, for screens that have a box and none of the rest.
import type { ComponentProps, ReactNode } from 'react';
import styles from './form.module.css';

export interface InputProps extends ComponentProps<'input'> {
  label: string;
}

export function Field({ label, ...input }: InputProps): ReactNode {
  return (
    <label className={styles.field}>
      {label}
      <input autoComplete="off" {...input} />
    </label>
  );
}

export function FieldRow({ children }: { children: ReactNode }): ReactNode {
  return <div className={styles.row}>{children}</div>;
}
