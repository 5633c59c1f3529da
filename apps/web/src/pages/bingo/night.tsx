import { t } from '@parlour/messages';
import { NightScreen } from '../../bingo/night/screen.tsx';
import { pageOf } from '../../shell/page.tsx';

export default pageOf(NightScreen, t('web.page.night'));
