import type { Result } from '@parlour/engine';
import { useDraft, useRefusal } from '@parlour/client/internal/screens';
import { useEffect, useRef, type ComponentProps, type ReactNode } from 'react';
import type { InputProps } from './field.tsx';
import styles from './form.module.css';
import { Icon } from './icon.tsx';
import { Refusal } from './refusal.tsx';

export { Field, FieldRow } from './field.tsx';

interface FormProps<Value> {
  /** The engine's check. It gets the fields by name, and its sentence is shown if it refuses. */
  parse: (fields: Record<string, unknown>) => Result<Value> | Promise<Result<Value>>;
  /** If it resolves to a refusal, the draft stays. */
  onSubmit: (value: Value) => Promise<Result<unknown>> | void;
  /** The name under which the uncontrolled fields are kept until the form is taken. */
  draft?: string | undefined;
  /** Keeps it even then, for a form whose outcome comes later and may be a failure. */
  keepsDraft?: boolean;
  /** A refusal goes when this changes, as a game's view does. */
  moment?: object;
  children: ReactNode;
}

/** A form whose only validation is the engine's, so that it refuses in the command's own words. */
export function Form<Value>(props: FormProps<Value>): ReactNode {
  const { parse, onSubmit, draft, keepsDraft, moment, children } = props;
  const form = useRef<HTMLFormElement>(null);
  const isBusy = useRef(false);
  const [problem, report] = useRefusal(moment);
  const [typed, setTyped] = useDraft(draft, NOTHING_TYPED);
  useEffect(() => void (draft && restore(form.current!, typed)), [draft, typed]);

  async function submit(): Promise<void> {
    if (isBusy.current) return;
    isBusy.current = true;
    const parsed = await parse(Object.fromEntries(new FormData(form.current!)));
    const outcome = parsed.ok ? await onSubmit(parsed.value) : parsed;
    isBusy.current = false;
    report(outcome ?? undefined);
    if (outcome?.ok !== false && !keepsDraft) setTyped(NOTHING_TYPED);
  }

  return (
    <form
      ref={form}
      className="stack"
      onChange={({ target }) => {
        const { name, type, value, checked } = target as EventTarget as HTMLInputElement;
        // A radio button without a value of its own is a controlled one.
        if (name && !(type === 'radio' && value === 'on'))
          setTyped((before) => ({ ...before, [name]: type === 'checkbox' ? checked : value }));
        report();
      }}
      onSubmit={(event) => {
        event.preventDefault();
        void submit();
      }}
    >
      {children}
      {problem && <Refusal>{problem}</Refusal>}
    </form>
  );
}

/** The fields that differ from how the form opened, by name. */
type Typed = Readonly<Record<string, string | boolean>>;

const NOTHING_TYPED: Typed = {};

function restore(form: HTMLFormElement, typed: Typed): void {
  for (const [name, value] of Object.entries(typed)) {
    // Radio buttons come as a list, whose value picks one.
    const field = form.elements.namedItem(name) as HTMLInputElement | null;
    if (field && typeof value === 'boolean') field.checked = value;
    else if (field && field.value !== value) field.value = String(value);
  }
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
