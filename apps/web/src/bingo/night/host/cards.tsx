import { formatsToPrint, moveAfterPrinting } from '@parlour/client/internal/night';
import type { Serials } from '@parlour/engine/internal/bingo';
import { describeCards, describeSales, nightMove } from '@parlour/engine/internal/night';
import { useRef, useState, type ReactNode } from 'react';
import { Button, ButtonRow } from '../../../ui/button.tsx';
import { Field, FieldRow } from '../../../ui/form.tsx';
import { Notice } from '../../../ui/notice.tsx';
import { Fold, Panel, Remark } from '../../../ui/panel.tsx';
import { CardsForm } from '../../cards/form.tsx';
import styles from './cards.module.css';
import { CorrectSeries } from './correct-series.tsx';
import { MoveForm } from './move-form.tsx';
import type { Hosting } from './use-hosting.ts';

export function Cards({ night }: { night: Hosting }): ReactNode {
  const { view, host } = night;
  const [problem, setProblem] = useState<string>();
  const formats = formatsToPrint(view);

  async function count(printed: Serials): Promise<void> {
    const move = moveAfterPrinting(host, printed);
    const played = move === undefined ? undefined : await night.desk.play(move);
    setProblem(played?.ok === false ? played.problem.message : undefined);
  }

  return (
    <>
      {view.games > 1 && (
        <p>
          {formats.length > 1 &&
            `This programme has ${formats.length} formats, and each needs cards of its own. `}
          Games of one format share their cards: if guests mark in ink, print a copy for each game.
        </p>
      )}
      {problem && <Notice>These cards are not in play. {problem}</Notice>}
      <div className={styles.cards}>
        <CardsForm
          series={view.series}
          title={view.title}
          formats={formats}
          {...(host.cards > 0 && { serials: [[1, host.cards]] })}
          onPrinted={({ serials }) => void count(serials)}
        />
        <Sales night={night} />
      </div>
    </>
  );
}

function Sales({ night }: { night: Hosting }): ReactNode {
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
