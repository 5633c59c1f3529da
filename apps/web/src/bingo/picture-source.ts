import { createContext } from 'react';

/** The address of a picture that is not on this device, from its media id. A room provides it. */
export const PictureSource = createContext<((id: string) => string) | undefined>(undefined);
