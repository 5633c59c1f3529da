import type { Metadata } from 'next';

/** The page's title. */
export const metadata: Metadata = { title: 'The solver' };

export { SolverScreen as default } from '../../../bulls-and-cows/solver/screen.tsx';
