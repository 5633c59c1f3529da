import {
  askInFormat,
  FORMATS,
  MAX_SERIES,
  parsePacedQuestion,
  type PacedQuestion,
} from '@parlour/engine/internal/bingo';
import { counted, formatNumber } from '@parlour/engine/internal/shared';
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
  question: PacedQuestion;
  onChange: (question: PacedQuestion) => void;
}

export function TicketSlider({ question, onChange }: QuestionProps): ReactNode {
  return (
    <label className={styles.slider}>
      <strong aria-hidden>{counted(question.tickets, 'ticket')}</strong>
      <input
        type="range"
        aria-label="Tickets in play"
        aria-valuetext={counted(question.tickets, 'ticket')}
        max={STOPS.length - 1}
        value={STOPS.findLastIndex((stop) => stop <= question.tickets)}
        onChange={({ target }) => onChange({ ...question, tickets: STOPS[target.valueAsNumber]! })}
      />
    </label>
  );
}

export function Question({ question, onChange }: QuestionProps): ReactNode {
  const format = FORMATS[question.format];
  const [typing, setTyping] = useState<{ name: string; text: string; question: PacedQuestion }>();
  // Typed text stays in its box, valid or not, until something else changes the question.
  const typed = JSON.stringify(typing?.question) === JSON.stringify(question) ? typing : undefined;
  const parsed = typed?.text
    ? parsePacedQuestion({ ...question, [typed.name]: typed.text })
    : undefined;

  function field(name: 'tickets' | 'seconds' | 'balls', label: string): ReactNode {
    return (
      <Field
        label={label}
        inputMode="numeric"
        value={typed?.name === name ? typed.text : formatNumber(question[name])}
        onBlur={() => parsed?.ok !== false && setTyping(undefined)}
        onChange={({ target: { value: text } }) => {
          const next = parsePacedQuestion({ ...question, [name]: text });
          setTyping({ name, text, question: next.ok ? next.value : question });
          if (next.ok) onChange(next.value);
        }}
      />
    );
  }

  return (
    <Panel title="Your game">
      <FormatPicker
        value={question.format}
        onChange={(id) => onChange(askInFormat(question, id))}
      />
      <PatternField
        label="Pattern"
        format={format}
        value={question.pattern}
        onChange={(pattern) => onChange({ ...question, pattern })}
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
