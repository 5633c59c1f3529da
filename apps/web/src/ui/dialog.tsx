import { t } from '@parlour/messages';
import { useEffect, useId, useRef, useState, type ComponentProps, type ReactNode } from 'react';
import { Button, ButtonRow } from './button.tsx';
import styles from './dialog.module.css';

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
        <Button type="submit" tone="quiet" icon="close" aria-label={t('web.ui.close')} />
      </form>
      <div className="stack loose">{children}</div>
    </dialog>
  );
}

interface DialogButtonProps
  extends
    Omit<DialogProps, 'onClose'>,
    Pick<ComponentProps<typeof Button>, 'icon' | 'tone' | 'compact' | 'aria-label'> {
  label: string;
}

/** Unless told otherwise, it looks like a toolbar's button. */
export function DialogButton(props: DialogButtonProps): ReactNode {
  const { label, title, wide, children, ...button } = props;
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button tone="quiet" compact {...button} aria-haspopup="dialog" onClick={() => setOpen(true)}>
        {label}
      </Button>
      {open && (
        <Dialog title={title} wide={wide} onClose={() => setOpen(false)}>
          {children}
        </Dialog>
      )}
    </>
  );
}

interface ConfirmButtonsProps {
  yes: string;
  no: string;
  onConfirm: () => void;
}

/** Either one closes the dialog around it. */
export function ConfirmButtons({ yes, no, onConfirm }: ConfirmButtonsProps): ReactNode {
  return (
    <form method="dialog">
      <ButtonRow>
        <Button type="submit" tone="primary" onClick={onConfirm}>
          {yes}
        </Button>
        <Button type="submit">{no}</Button>
      </ButtonRow>
    </form>
  );
}
