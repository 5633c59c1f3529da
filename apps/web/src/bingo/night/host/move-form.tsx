import { ok } from '@parlour/engine';
import { useRef, useState, type ReactNode } from 'react';
import { Form } from '../../../ui/form.tsx';
import { Notice } from '../../../ui/notice.tsx';
import type { Hosting } from './use-hosting.ts';

interface MoveFormProps {
  night: Hosting;
  /** The move to make, from each field's text by name. */
  move: (fields: Readonly<Record<string, string>>) => string;
  onDone?: () => void;
  children: ReactNode;
}

/** A form that makes one move, and shows a refusal beside what was typed. */
export function MoveForm({ night, move, onDone, children }: MoveFormProps): ReactNode {
  const [problem, setProblem] = useState<string>();
  const isBusy = useRef(false);

  async function submit(text: string): Promise<void> {
    if (isBusy.current) return;
    isBusy.current = true;
    const played = await night.play(text).finally(() => (isBusy.current = false));
    setProblem(played.ok ? undefined : played.problem.message);
    if (played.ok) onDone?.();
  }

  return (
    <Form
      parse={(fields) => ok(move(fields as Record<string, string>))}
      onSubmit={(text) => void submit(text)}
    >
      {children}
      {problem && <Notice>{problem}</Notice>}
    </Form>
  );
}
