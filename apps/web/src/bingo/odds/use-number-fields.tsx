import { parsePacedQuestion, type PacedQuestion } from '@parlour/engine/internal/bingo';
import { formatNumber, say } from '@parlour/messages';
import { useState, type ReactNode } from 'react';
import { Field } from '../../ui/form.tsx';
import { Notice } from '../../ui/notice.tsx';

interface NumberFields {
  readonly field: (name: 'tickets' | 'seconds' | 'balls', label: string) => ReactNode;
  /** Why what is typed in one of them cannot be asked. */
  readonly refusal: ReactNode;
}

export function useNumberFields(
  question: PacedQuestion,
  onChange: (question: PacedQuestion) => void,
): NumberFields {
  const [typing, setTyping] = useState<{ name: string; text: string; question: PacedQuestion }>();
  // Typed text stays in its box, valid or not, until something else changes the question.
  const typed = JSON.stringify(typing?.question) === JSON.stringify(question) ? typing : undefined;
  const parsed = typed?.text
    ? parsePacedQuestion({ ...question, [typed.name]: typed.text })
    : undefined;

  const field: NumberFields['field'] = (name, label) => (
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

  return { field, refusal: parsed?.ok === false && <Notice>{say(parsed.problem)}</Notice> };
}
