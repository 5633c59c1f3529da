import {
  COLOUR_NAMES,
  nameColour,
  useColours,
  type ColourName,
} from '@parlour/client/internal/bulls-and-cows';
import type { Rules } from '@parlour/engine/internal/bulls-and-cows';
import { say, t } from '@parlour/messages';
import type { ReactNode } from 'react';
import { Button } from '../../ui/button.tsx';
import { Select } from '../../ui/form.tsx';
import { Remark } from '../../ui/panel.tsx';
import { titleOf } from '../../ui/title.ts';
import styles from './box.module.css';
import { Pegs } from './pegs.tsx';

/** Matches the pegs on the screen to those in a real box. */
export function Box({ rules }: { rules: Rules }): ReactNode {
  const [colours = [], choose] = useColours(rules);
  const box = colours.map(({ name }) => name);

  /** A colour that is in the box already changes places with the one that it replaces. */
  function replace(old: ColourName, chosen: ColourName): void {
    choose({ box: box.map((name) => (name === old ? chosen : name === chosen ? old : name)) });
  }

  return (
    <>
      <Remark>{t('web.colours.own-box', { count: colours.length })}</Remark>
      <ul className={styles.box}>
        {colours.map(({ symbol, name }, index) => (
          <li key={symbol}>
            <Pegs colours={colours} text={symbol} />
            <Select
              label={t('web.colours.slot', { number: index + 1 })}
              value={name}
              onChange={({ target }) => replace(name, target.value as ColourName)}
            >
              {COLOUR_NAMES.map((colour) => (
                <option key={colour} value={colour}>
                  {titleOf(say(nameColour(colour)))}
                </option>
              ))}
            </Select>
          </li>
        ))}
      </ul>
      {box.some((name, place) => name !== COLOUR_NAMES[place]) && (
        <Button onClick={() => choose({ box: [] })}>{t('web.colours.usual')}</Button>
      )}
    </>
  );
}
