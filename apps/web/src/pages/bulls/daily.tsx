import { t } from '@parlour/messages';
import { DailyScreen } from '../../bulls-and-cows/daily/screen.tsx';
import { pageOf } from '../../shell/page.tsx';

export default pageOf(DailyScreen, t('web.page.daily'));
