'use client';

export { ErrorPage as default } from '../shell/shell.tsx';
