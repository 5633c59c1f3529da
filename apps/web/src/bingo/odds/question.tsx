import { MAX_SERIES } from '@parlour/engine/bingo/deal';
import { FORMATS, type FormatId } from '@parlour/engine/bingo/formats';
import { parsePlan, type Plan } from '@parlour/engine/bingo/odds/plan';
import { patternOf } from '@parlour/engine/bingo/odds/question';
import { patternsOf } from '@parlour/engine/bingo/pattern-library';
import { counted, formatNumber } from '@parlour/engine/words';
import { useState, type ReactNode } from 'react';
import { Field, FieldRow } from '../../ui/form.tsx';
import { Notice } from '../../ui/notice.tsx';
import { Panel } from '../../ui/panel.tsx';
import { PatternField } from '../patterns/field.tsx';
import { FormatPicker } from '../patterns/picker.tsx';
import styles from './odds.module.css';

const run = (from: number, to: number, step: number): number[] =>
  Array.from({ length: (to - from) / step }, (_, index) => from + index * step);

/** The slider's stops: round numbers, further apart as they grow. */
const STOPS = [
  ...run(1, 10, 1),
  ...run(10, 50, 5),
  ...run(50, 200, 10),
  ...run(200, 1000, 50),
  ...run(1000, MAX_SERIES, 500),
  MAX_SERIES,
];

interface QuestionProps {
  plan: Plan;
  onChange: (plan: Plan) => void;
}

/** The slider for the number of tickets. */
export function TicketSlider({ plan, onChange }: QuestionProps): ReactNode {
  return (
    <label className={styles.slider}>
      <strong aria-hidden>{counted(plan.tickets, 'ticket')}</strong>
      <input
        type="range"
        aria-label="Tickets in play"
        aria-valuetext={counted(plan.tickets, 'ticket')}
        max={STOPS.length - 1}
        value={STOPS.findLastIndex((stop) => stop <= plan.tickets)}
        onChange={({ target }) => onChange({ ...plan, tickets: STOPS[target.valueAsNumber]! })}
      />
    </label>
  );
}

/** The game that is asked about. Each change that makes sense is passed on at once. */
export function Question({ plan, onChange }: QuestionProps): ReactNode {
  const format = FORMATS[plan.format];
  const [typing, setTyping] = useState<{ name: string; text: string; plan: Plan }>();
  // What was typed stands, right or wrong, until the plan is changed in some other way.
  const typed = JSON.stringify(typing?.plan) === JSON.stringify(plan) ? typing : undefined;
  const parsed = typed?.text ? parsePlan({ ...plan, [typed.name]: typed.text }) : undefined;

  function field(name: 'tickets' | 'seconds' | 'balls', label: string): ReactNode {
    return (
      <Field
        label={label}
        inputMode="numeric"
        value={typed?.name === name ? typed.text : formatNumber(plan[name])}
        onBlur={() => parsed?.ok !== false && setTyping(undefined)}
        onChange={({ target: { value: text } }) => {
          const next = parsePlan({ ...plan, [name]: text });
          setTyping({ name, text, plan: next.ok ? next.value : plan });
          if (next.ok) onChange(next.value);
        }}
      />
    );
  }

  function changeFormat(id: FormatId): void {
    const next = FORMATS[id];
    const isShared = patternsOf(next).some((pattern) => pattern.id === plan.pattern);
    onChange({
      ...plan,
      format: id,
      pattern: isShared ? plan.pattern : patternOf({ format: id }).id,
      tickets: next.strip ? Math.min(plan.tickets, MAX_SERIES) : plan.tickets,
      balls: Math.min(plan.balls, next.balls),
    });
  }

  return (
    <Panel title="Your game">
      <FormatPicker value={plan.format} onChange={changeFormat} />
      <PatternField
        label="Pattern"
        format={format}
        value={plan.pattern}
        onChange={(pattern) => onChange({ ...plan, pattern })}
      />
      <FieldRow>
        {field('tickets', 'Tickets')}
        {field('seconds', 'Seconds a call')}
      </FieldRow>
      {field('balls', `Chance of a win by ball (1–${format.balls})`)}
      {parsed?.ok === false && <Notice>{parsed.problem.message}</Notice>}
    </Panel>
  );
}
