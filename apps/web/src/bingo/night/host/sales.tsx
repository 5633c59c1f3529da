import { describeCards, describeSales, nightMove } from '@parlour/engine/internal/night';
import { useRef, type ReactNode } from 'react';
import { Button, ButtonRow } from '../../../ui/button.tsx';
import { Field, FieldRow } from '../../../ui/form.tsx';
import { Fold, Panel, Remark } from '../../../ui/panel.tsx';
import { CorrectSeries } from './correct-series.tsx';
import { MoveForm } from './move-form.tsx';
import type { Hosting } from './use-hosting.ts';

export function Sales({ night }: { night: Hosting }): ReactNode {
  const { view, host } = night;
  const verb = useRef<'sell' | 'unsell'>('sell');
  const box = useRef<HTMLInputElement>(null);
  return (
    <Panel title="Cards in play">
      <div role="status">
        <p>{describeCards(view)}</p>
        {host.sold && <p>{describeSales(host.sold)}</p>}
      </div>
      <MoveForm play={({ cards = '' }) => night.desk.play(nightMove('cards', cards.trim() || 0))}>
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
      <MoveForm
        play={({ serials = '' }) => night.desk.play(nightMove(verb.current, serials))}
        onDone={() => box.current?.form?.reset()}
      >
        <Field ref={box} name="serials" label="Serials" placeholder="1-80, 95" />
        <ButtonRow>
          <Button type="submit" onClick={() => (verb.current = 'sell')}>
            Sell
          </Button>
          <Button type="submit" tone="quiet" onClick={() => (verb.current = 'unsell')}>
            Take back
          </Button>
        </ButtonRow>
      </MoveForm>
      <Remark>
        Sales add up. From the first sale on, only sold cards can win; sell “all” to put every
        printed card in play.
      </Remark>
      <Fold title="Other numbers on paper?">
        <CorrectSeries night={night} />
      </Fold>
    </Panel>
  );
}
