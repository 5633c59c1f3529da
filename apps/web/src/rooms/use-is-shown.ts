import { useEffect, useRef } from 'react';

/** Lets a slow request ask whether the person is still on the screen that made it. */
export function useIsShown(): () => boolean {
  const isShown = useRef(false);
  useEffect(() => {
    isShown.current = true;
    return () => void (isShown.current = false);
  }, []);
  return () => isShown.current;
}
