import { t } from '@parlour/messages';
import { useState, type ReactNode } from 'react';
import { Button } from '../../../ui/button.tsx';
import { Select } from '../../../ui/form.tsx';
import styles from './games.module.css';

/** A long programme is mostly one game again and again, so several can be added at once. */
export function AddGames({
  most,
  onAdd,
}: {
  most: number;
  onAdd: (count: number) => void;
}): ReactNode {
  const [chosen, setChosen] = useState(1);
  const count = Math.min(chosen, most);

  function add(): void {
    onAdd(count);
    setChosen(1);
  }

  return (
    <div className={styles.add}>
      <Button icon="plus" onClick={add}>
        {t('web.plan.add-games', { count })}
      </Button>
      <Select
        label=""
        aria-label={t('web.plan.games-to-add')}
        title={t('web.plan.games-to-add')}
        value={count}
        onChange={({ target }) => setChosen(Number(target.value))}
      >
        {Array.from({ length: most }, (_, index) => (
          <option key={index} value={index + 1}>
            × {index + 1}
          </option>
        ))}
      </Select>
    </div>
  );
}
