import { t } from '@parlour/messages';
import { DuelScreen } from '../../bulls-and-cows/duel/screen.tsx';
import { pageOf } from '../../shell/page.tsx';

export default pageOf(DuelScreen, t('web.page.duel'));
