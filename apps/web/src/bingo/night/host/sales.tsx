import { nightMove } from '@parlour/engine/bingo/night/game';
import { formatSerials } from '@parlour/engine/bingo/night/serials';
import { describeCards } from '@parlour/engine/bingo/night/words';
import type { ReactNode } from 'react';
import { Button } from '../../../ui/button.tsx';
import { Field, FieldRow } from '../../../ui/form.tsx';
import { Panel, Remark } from '../../../ui/panel.tsx';
import { MoveForm } from './move-form.tsx';
import type { Hosting } from './use-hosting.ts';

/** How many cards are printed, and which of them were sold. */
export function Sales({ night }: { night: Hosting }): ReactNode {
  const { view, host } = night;
  return (
    <Panel title="Cards in play">
      <p role="status">{describeCards(view)}</p>
      <MoveForm night={night} move={({ cards = '' }) => nightMove('cards', cards.trim() || 0)}>
        <FieldRow>
          <Field
            key={host.cards}
            name="cards"
            label="Cards printed"
            inputMode="numeric"
            placeholder="Not known"
            defaultValue={host.cards || ''}
          />
          <Button type="submit">Save the count</Button>
        </FieldRow>
      </MoveForm>
      <MoveForm night={night} move={({ sold = '' }) => nightMove('sell', sold)}>
        <FieldRow>
          <Field
            name="sold"
            label="Serials sold"
            placeholder="1-80, 95"
            defaultValue={formatSerials(host.sold ?? [])}
          />
          <Button type="submit">Save the sales</Button>
        </FieldRow>
      </MoveForm>
      <Remark>
        List the serials sold, and no other card can win. Leave the list empty to keep every printed
        card in play.
      </Remark>
    </Panel>
  );
}
