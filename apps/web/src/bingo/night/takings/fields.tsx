import { PRICE_LIMITS } from '@parlour/engine/internal/night';
import { t } from '@parlour/messages';
import { useMemo, type ReactNode } from 'react';
import { Button, ButtonRow } from '../../../ui/button.tsx';
import { Field, Select } from '../../../ui/form.tsx';
import { Remark } from '../../../ui/panel.tsx';
import { guessCurrency, listCurrencies } from './currencies.ts';
import styles from './fields.module.css';
import { PriceField } from './price-field.tsx';
import { NO_EXTRA, type TypedExtra, type TypedTakings } from './typed-takings.ts';

interface TakingsFieldsProps {
  typed: TypedTakings;
  onChange: (typed: TypedTakings) => void;
}

/** A night's books and prices, for its plan or in mid-evening. */
export function TakingsFields({ typed, onChange }: TakingsFieldsProps): ReactNode {
  const currency = typed.currency || guessCurrency();
  const currencies = useMemo(() => listCurrencies(currency), [currency]);
  const { extras } = typed;
  const price = (change: Partial<TypedTakings>): void =>
    onChange({ ...typed, currency, ...change });
  const changeExtra = (at: number, change: Partial<TypedExtra>): void =>
    price({ extras: extras.with(at, { ...extras[at]!, ...change }) });

  return (
    <>
      <div className={styles.pair}>
        <Field
          label={t('web.takings.books')}
          inputMode="numeric"
          placeholder={t('web.takings.no-books')}
          value={typed.books}
          onChange={({ target }) => onChange({ ...typed, books: target.value })}
        />
        <Select
          label={t('web.takings.currency')}
          value={currency}
          onChange={({ target }) => price({ currency: target.value })}
        >
          {currencies.map(({ code, name }) => (
            <option key={code} value={code}>
              {name} ({code})
            </option>
          ))}
        </Select>
      </div>
      <Remark>{t('web.takings.books-advice')}</Remark>
      <div className={styles.pair}>
        <PriceField
          label={t('prices.subject.book')}
          currency={currency}
          value={typed.book}
          onChange={(book) => price({ book })}
        />
        <PriceField
          label={t('prices.subject.card')}
          currency={currency}
          value={typed.card}
          onChange={(card) => price({ card })}
        />
      </div>
      {extras.map((extra, at) => (
        <div key={at} className={styles.extra}>
          <Field
            label={t('web.takings.extra', { number: at + 1 })}
            placeholder={t('web.takings.extra-example')}
            value={extra.name}
            onChange={({ target }) => changeExtra(at, { name: target.value })}
          />
          <PriceField
            label={t('web.takings.extra-price', { number: at + 1 })}
            subject={t('takings.subject.sum')}
            currency={currency}
            value={extra.price}
            onChange={(text) => changeExtra(at, { price: text })}
          />
          <Button
            tone="quiet"
            icon="close"
            aria-label={t('web.takings.remove-extra', { number: at + 1 })}
            onClick={() => price({ extras: extras.toSpliced(at, 1) })}
          />
        </div>
      ))}
      {extras.length < PRICE_LIMITS.extras && (
        <ButtonRow>
          <Button icon="plus" onClick={() => price({ extras: [...extras, NO_EXTRA] })}>
            {t('web.takings.add-extra')}
          </Button>
        </ButtonRow>
      )}
      <Remark>{t('web.takings.prices-advice', { share: '25%' })}</Remark>
    </>
  );
}
