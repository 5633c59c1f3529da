import dynamic from 'next/dynamic';
import type { ReactNode } from 'react';
import styles from './chart.module.css';

/** Holds the chart's place, so that the page does not jump when it arrives. */
const loading = (): ReactNode => <div className={styles.placeholder} />;

export const BarChart = dynamic(async () => (await import('./bar-chart.tsx')).BarChart, {
  loading,
});

export const LineChart = dynamic(async () => (await import('./line-chart.tsx')).LineChart, {
  loading,
});
