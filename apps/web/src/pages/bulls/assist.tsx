import { t } from '@parlour/messages';
import { AssistScreen } from '../../bulls-and-cows/assist/screen.tsx';
import { pageOf } from '../../shell/page.tsx';

export default pageOf(AssistScreen, t('web.page.assist'));
