import type { ReactNode } from 'react';
import styles from './progress.module.css';

interface ProgressProps {
  label: string;
  done: number;
  total: number;
}

/** A bar for how far something has come. `label` is read out, not drawn. */
export function Progress({ label, done, total }: ProgressProps): ReactNode {
  return <progress className={styles.progress} aria-label={label} value={done} max={total} />;
}
