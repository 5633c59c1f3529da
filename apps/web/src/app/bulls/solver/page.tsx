import { t } from '@parlour/messages';
import type { Metadata } from 'next';

export const metadata: Metadata = { title: t('web.page.solver') };

export { SolverScreen as default } from '../../../bulls-and-cows/solver/screen.tsx';
