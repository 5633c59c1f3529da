import { ok, type Result } from '@parlour/engine';
import type { ReactNode } from 'react';
import { Form } from '../../../ui/form.tsx';

type Fields = Readonly<Record<string, string>>;

interface MoveFormProps {
  /** Makes the move, from each field's text by name. */
  play: (fields: Fields) => Promise<Result<unknown>>;
  onDone?: () => void;
  draft?: string;
  children: ReactNode;
}

export function MoveForm({ play, onDone, ...form }: MoveFormProps): ReactNode {
  async function submit(fields: Fields): Promise<Result<unknown>> {
    const played = await play(fields);
    if (played.ok) onDone?.();
    return played;
  }
  return <Form parse={(fields) => ok(fields as Fields)} onSubmit={submit} {...form} />;
}
