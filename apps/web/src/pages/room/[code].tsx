import { t } from '@parlour/messages';
import { RoomScreen } from '../../rooms/screen.tsx';
import { withCode } from '../../rooms/with-code.tsx';
import { pageOf } from '../../shell/page.tsx';

export default pageOf(withCode(RoomScreen), t('web.page.room'), { isIndexed: false });
