import type { Metadata } from 'next';

export const metadata: Metadata = { title: 'The solver' };

export { SolverScreen as default } from '../../../bulls-and-cows/solver/screen.tsx';
