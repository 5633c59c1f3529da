import { t } from '@parlour/messages';
import { StatsScreen } from '../../bulls-and-cows/stats/screen.tsx';
import { pageOf } from '../../shell/page.tsx';

export default pageOf(StatsScreen, t('web.page.stats'));
