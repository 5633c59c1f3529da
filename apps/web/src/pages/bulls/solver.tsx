import { t } from '@parlour/messages';
import { SolverScreen } from '../../bulls-and-cows/solver/screen.tsx';
import { pageOf } from '../../shell/page.tsx';

export default pageOf(SolverScreen, t('web.page.solver'));
