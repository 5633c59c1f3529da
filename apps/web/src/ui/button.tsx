import type { ComponentProps, ReactNode } from 'react';
import styles from './button.module.css';
import { Icon, type IconName } from './icon.tsx';
import { Link } from './link.tsx';

interface Look {
  /** `primary` is the one thing to do next; `quiet` has no face until it is pointed at. */
  tone?: 'primary' | 'plain' | 'quiet';
}

interface ButtonProps extends Look, Omit<ComponentProps<'button'>, 'className'> {
  icon?: IconName;
  /** On a phone, shows the icon alone. The label is still read out. */
  compact?: boolean;
}

export function Button({
  tone = 'plain',
  icon,
  compact,
  children,
  ...rest
}: ButtonProps): ReactNode {
  return (
    <button type="button" className={styles.button} data-tone={tone} {...rest}>
      {icon && <Icon name={icon} />}
      {children && <span className={compact ? styles.compact : undefined}>{children}</span>}
    </button>
  );
}

export function ButtonLink({
  tone = 'plain',
  ...rest
}: Look & ComponentProps<typeof Link>): ReactNode {
  return <Link className={styles.button} data-tone={tone} {...rest} />;
}

interface RowProps {
  /** Keeps a long form's buttons on screen. */
  pinned?: boolean;
  children: ReactNode;
}

export function ButtonRow({ pinned, children }: RowProps): ReactNode {
  return <div className={pinned ? `${styles.row} ${styles.pinned}` : styles.row}>{children}</div>;
}
