import { t } from '@parlour/messages';

const command = 'parlour serve';

export const NO_SERVER = t('web.room.no-server', { command });

export const NO_ROOMS = t('web.room.static-host', { command });
