import { describeReading, warnOfGoods } from '@parlour/client/internal/night';
import { useId, type ComponentProps, type ReactNode } from 'react';
import { Field } from '../../../ui/form.tsx';
import styles from './game.module.css';

interface RewardFieldProps extends Omit<ComponentProps<typeof Field>, 'value' | 'onChange'> {
  value: string | undefined;
  currency: string | undefined;
  onChange: (text: string) => void;
}

/** In a night with prices, it says whether the accounts will take its text for money. */
export function RewardField({
  value = '',
  currency,
  onChange,
  ...field
}: RewardFieldProps): ReactNode {
  const id = useId();
  const reading = currency && value.trim() !== '' && describeReading(value, currency);
  const warning = warnOfGoods(value, currency);
  return (
    <div className={styles.reward}>
      <Field
        {...field}
        value={value}
        aria-describedby={reading ? id : undefined}
        onChange={({ target }) => onChange(target.value)}
      />
      {reading && (
        <small id={id} className={warning && styles.doubt}>
          {warning ?? reading}
        </small>
      )}
    </div>
  );
}
