import { fail, ok, type Result } from '@parlour/engine';
import { MAX_NIGHT_BYTES } from '@parlour/engine/internal/night';
import { useRef, type ReactNode } from 'react';
import { Button } from '../../ui/button.tsx';

export interface ChosenFile {
  readonly name: string;
  readonly text: string;
}

interface FileButtonProps {
  tone?: 'primary' | 'plain';
  onFile: (file: Result<ChosenFile>) => void;
  children: string;
}

export function FileButton({ tone = 'plain', onFile, children }: FileButtonProps): ReactNode {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button tone={tone} onClick={() => input.current?.click()}>
        {children}
      </Button>
      <input
        ref={input}
        type="file"
        hidden
        onChange={({ target }) => {
          const file = target.files?.[0];
          if (file) void read(file).then(onFile);
          // Otherwise choosing the same file again would be no change.
          target.value = '';
        }}
      />
    </>
  );
}

async function read(file: File): Promise<Result<ChosenFile>> {
  if (file.size > MAX_NIGHT_BYTES) {
    return fail('too-large', `A night's file holds at most ${MAX_NIGHT_BYTES / 2 ** 20} MiB.`);
  }
  return Promise.all([file.arrayBuffer(), import('@parlour/engine/decode')]).then(
    ([bytes, { decodeText }]) => ok({ name: file.name, text: decodeText(bytes) }),
    (error: Error) => fail('unread', `The file could not be read (${error.message}).`),
  );
}
