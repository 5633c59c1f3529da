import type { ReactNode } from 'react';
import { Icon } from './icon.tsx';
import styles from './panel.module.css';

export function Panel({ title, children }: { title?: string; children: ReactNode }): ReactNode {
  return (
    <section className={`surface ${styles.panel}`}>
      {title && <h2>{title}</h2>}
      {children}
    </section>
  );
}

interface FoldProps {
  title: string;
  /** The current choice, shown while folded. */
  value?: string;
  /** Starts unfolded. */
  open?: boolean;
  onToggle?: () => void;
  children: ReactNode;
}

export function Fold({ title, value, children, ...details }: FoldProps): ReactNode {
  return (
    <details className={`surface ${styles.fold}`} {...details}>
      <summary>
        <strong className="lead">{title}</strong> <span className="remark">{value}</span>
        <Icon name="chevron" />
      </summary>
      <div className={styles.folded}>{children}</div>
    </details>
  );
}

export function Remark({ children }: { children: ReactNode }): ReactNode {
  return <p className="remark">{children}</p>;
}

/** Shown only where there is a keyboard. */
export function KeysRemark({ children }: { children: ReactNode }): ReactNode {
  return (
    <div className="keyboard-only">
      <Remark>{children}</Remark>
    </div>
  );
}
