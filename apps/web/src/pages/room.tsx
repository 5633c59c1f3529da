import { t } from '@parlour/messages';
import { CodeScreen } from '../rooms/code-screen.tsx';
import { pageOf } from '../shell/page.tsx';

export default pageOf(CodeScreen, t('web.page.join'));
