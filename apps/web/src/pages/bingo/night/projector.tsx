import { t } from '@parlour/messages';
import { ProjectorScreen } from '../../../bingo/night/projector/screen.tsx';
import { pageOf } from '../../../shell/page.tsx';

export default pageOf(ProjectorScreen, t('web.page.projector'));
