import { money, parseMoney } from '@parlour/engine/internal/night';
import { say, t, type Words } from '@parlour/messages';
import { useId, type ReactNode } from 'react';
import { Field } from '../../../ui/form.tsx';
import styles from './fields.module.css';

interface PriceFieldProps {
  label: string;
  /** What a refusal calls it, if not by its label. */
  subject?: Words;
  currency: string;
  value: string;
  onChange: (text: string) => void;
}

/** A sum as people type it, with how it was read. */
export function PriceField(props: PriceFieldProps): ReactNode {
  const { label, subject = label, currency, value, onChange } = props;
  const id = useId();
  const read = value.trim() === '' ? undefined : parseMoney(value, currency, subject);
  return (
    <div className={styles.price}>
      <Field
        label={label}
        inputMode="decimal"
        aria-describedby={id}
        aria-invalid={read?.ok === false}
        value={value}
        onChange={({ target }) => onChange(target.value)}
      />
      <small id={id} data-wrong={read?.ok === false}>
        {read?.ok
          ? t('web.takings.read-as', { sum: money(read.value, currency) })
          : read && say(read.problem)}
      </small>
    </div>
  );
}
