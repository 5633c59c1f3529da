import type { Problem, Result } from '@parlour/engine';
import { useState, type ComponentProps, type ReactNode } from 'react';
import styles from './form.module.css';
import { Icon } from './icon.tsx';
import { Notice } from './notice.tsx';

interface FormProps<Value> {
  /** The engine's check. It gets the fields by name, and its sentence is shown if it refuses. */
  parse: (fields: Record<string, unknown>) => Result<Value>;
  onSubmit: (value: Value) => void;
  children: ReactNode;
}

/** A form whose only validation is the engine's, so that it refuses in the command's own words. */
export function Form<Value>({ parse, onSubmit, children }: FormProps<Value>): ReactNode {
  const [problem, setProblem] = useState<Problem>();
  return (
    <form
      className="stack"
      onChange={() => setProblem(undefined)}
      onSubmit={(event) => {
        event.preventDefault();
        const result = parse(Object.fromEntries(new FormData(event.currentTarget)));
        setProblem(result.ok ? undefined : result.problem);
        if (result.ok) onSubmit(result.value);
      }}
    >
      {children}
      {problem && <Notice>{problem.message}</Notice>}
    </form>
  );
}

interface InputProps extends ComponentProps<'input'> {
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

export function Select({
  label,
  ...select
}: ComponentProps<'select'> & { label: string }): ReactNode {
  return (
    <label className={styles.field}>
      {label}
      <select {...select} />
      <Icon name="chevron" />
    </label>
  );
}

export function FieldRow({ children }: { children: ReactNode }): ReactNode {
  return <div className={styles.row}>{children}</div>;
}

export function Choice({ label, detail, ...input }: InputProps & { detail?: string }): ReactNode {
  return (
    <label className={styles.choice}>
      <input {...input} />
      <span>
        <strong>{label}</strong> {detail && <small>{detail}</small>}
      </span>
    </label>
  );
}
