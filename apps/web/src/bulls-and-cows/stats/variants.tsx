import {
  describeMean,
  MOST_BARS,
  type VariantStats,
} from '@parlour/engine/internal/bulls-and-cows';
import { counted } from '@parlour/engine/internal/shared';
import { useState, type ReactNode } from 'react';
import { BarChart } from '../../ui/chart/lazy.tsx';
import { Select } from '../../ui/form.tsx';
import { Panel, Remark } from '../../ui/panel.tsx';
import { titleOf } from '../../ui/title.ts';
import { Skill } from './skill.tsx';
import styles from './stats.module.css';

export function Variants({ variants }: { variants: readonly VariantStats[] }): ReactNode {
  const [chosen, setChosen] = useState<string>();
  const variant = variants.find(({ name }) => name === chosen) ?? variants[0]!;
  return (
    <>
      {variants.length > 1 && (
        <div className={styles.kind}>
          <Select
            label="Kind of round"
            value={variant.name}
            onChange={({ target }) => setChosen(target.value)}
          >
            {variants.map(({ name, played }) => (
              <option key={name} value={name}>
                {`${titleOf(name)} (${counted(played, 'round')})`}
              </option>
            ))}
          </Select>
        </div>
      )}
      <div className={styles.pair}>
        <Panel title="Guesses to win">
          {variant.won > 0 ? (
            <Histogram {...variant} />
          ) : (
            <Remark>No wins of this kind yet.</Remark>
          )}
        </Panel>
        <Skill periods={variant.periods} />
      </div>
    </>
  );
}

function Histogram(variant: VariantStats): ReactNode {
  const { distribution, assistedDistribution, perfect, won } = variant;
  const unassisted = distribution.reduce((sum, wins) => sum + wins, 0);
  const series = [
    unassisted > 0 && { name: 'You', look: 0, values: distribution },
    unassisted < won && { name: 'Assisted', look: 1, values: assistedDistribution },
    perfect && {
      name: 'Perfect play',
      look: 2,
      values: perfect.shares.map((share) => share * (unassisted || won)),
    },
  ];
  return (
    <>
      <p>{describeMean(variant)}</p>
      <BarChart
        title="Wins by number of guesses"
        xLabel="Guesses"
        yLabel="Wins"
        xs={distribution.map((_, bar) => `${bar + 1}${bar + 1 === MOST_BARS ? '+' : ''}`)}
        series={series.filter((one) => !!one)}
        formatY={(wins) => wins.toLocaleString('en-GB', { maximumFractionDigits: 2 })}
      />
    </>
  );
}
