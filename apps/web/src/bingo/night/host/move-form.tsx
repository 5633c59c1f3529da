import { fail, ok, type Result } from '@parlour/engine';
import type { ReactNode } from 'react';
import { Form } from '../../../ui/form.tsx';
import type { Hosting } from './use-hosting.ts';

type Fields = Readonly<Record<string, string>>;

interface MoveFormProps {
  night: Hosting;
  /** Makes the move, from each field's text by name. */
  play: (fields: Fields) => Promise<Result<unknown>>;
  onDone?: () => void;
  draft?: string;
  children: ReactNode;
}

export function MoveForm({ night, play, onDone, ...form }: MoveFormProps): ReactNode {
  async function submit(fields: Fields): Promise<Result<unknown>> {
    const played = await play(fields);
    if (played.ok) onDone?.();
    // What was typed stays, but a room's band has the words.
    return !played.ok && night.desk.isAnnounced(played.problem) ? fail('announced', '') : played;
  }
  return (
    <Form
      parse={(fields) => ok(fields as Fields)}
      onSubmit={submit}
      moment={night.view}
      {...form}
    />
  );
}
