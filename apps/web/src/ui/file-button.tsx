import { useRef, type ComponentProps, type ReactNode } from 'react';
import { Button } from './button.tsx';

interface FileButtonProps extends ComponentProps<typeof Button> {
  accept?: string;
  /** Lets several files be chosen at once. */
  multiple?: boolean;
  /** Gets all the files that were chosen. */
  onFile: (...files: File[]) => void;
}

export function FileButton({ accept, multiple, onFile, ...button }: FileButtonProps): ReactNode {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button {...button} onClick={() => input.current?.click()} />
      <input
        ref={input}
        type="file"
        accept={accept}
        multiple={multiple}
        hidden
        onChange={({ target }) => {
          if (target.files?.length) onFile(...target.files);
          // Otherwise choosing the same file again would be no change.
          target.value = '';
        }}
      />
    </>
  );
}
