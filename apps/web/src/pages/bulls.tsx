import { t } from '@parlour/messages';
import { BullsScreen } from '../bulls-and-cows/screen.tsx';
import { pageOf } from '../shell/page.tsx';

export default pageOf(BullsScreen, t('web.page.bulls'));
