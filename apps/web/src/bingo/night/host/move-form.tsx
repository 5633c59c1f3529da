import { ok, type Result } from '@parlour/engine';
import { useRef, useState, type ReactNode } from 'react';
import { Form } from '../../../ui/form.tsx';
import { Notice } from '../../../ui/notice.tsx';

interface MoveFormProps {
  /** Makes the move, from each field's text by name. */
  play: (fields: Readonly<Record<string, string>>) => Promise<Result<unknown>>;
  onDone?: () => void;
  children: ReactNode;
}

export function MoveForm({ play, onDone, children }: MoveFormProps): ReactNode {
  const [problem, setProblem] = useState<string>();
  const isBusy = useRef(false);

  async function submit(fields: Record<string, string>): Promise<void> {
    if (isBusy.current) return;
    isBusy.current = true;
    const played = await play(fields).finally(() => (isBusy.current = false));
    setProblem(played.ok ? undefined : played.problem.message);
    if (played.ok) onDone?.();
  }

  return (
    <Form
      parse={(fields) => ok(fields as Record<string, string>)}
      onSubmit={(fields) => void submit(fields)}
    >
      {children}
      {problem && <Notice>{problem}</Notice>}
    </Form>
  );
}
