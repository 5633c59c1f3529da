import { useEffect, useId, useRef, useState, type ReactNode } from 'react';
import { Button } from './button.tsx';
import styles from './dialog.module.css';
import type { IconName } from './icon.tsx';

interface DialogProps {
  title: string;
  /** Has room for two columns on a laptop. */
  wide?: boolean;
  onClose: () => void;
  children: ReactNode;
}

/**
 * A modal, open while it is rendered. The browser's `<dialog>` holds the focus, closes on Escape
 * and gives the focus back; a `<form method="dialog">` inside closes it too.
 */
export function Dialog({ title, wide, onClose, children }: DialogProps): ReactNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  useEffect(() => dialog.current?.showModal(), []);
  return (
    <dialog
      ref={dialog}
      className={styles.dialog}
      data-wide={wide || undefined}
      aria-labelledby={titleId}
      closedby="any"
      onClose={onClose}
    >
      <form method="dialog" className={styles.heading}>
        <h2 id={titleId}>{title}</h2>
        <Button type="submit" tone="quiet" icon="close" aria-label="Close" />
      </form>
      <div className={styles.body}>{children}</div>
    </dialog>
  );
}

interface DialogButtonProps extends Omit<DialogProps, 'onClose'> {
  label: string;
  icon: IconName;
}

export function DialogButton({ label, icon, ...dialog }: DialogButtonProps): ReactNode {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button tone="quiet" icon={icon} compact aria-haspopup="dialog" onClick={() => setOpen(true)}>
        {label}
      </Button>
      {open && <Dialog {...dialog} onClose={() => setOpen(false)} />}
    </>
  );
}
