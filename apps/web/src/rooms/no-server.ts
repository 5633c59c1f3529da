export const NO_SERVER =
  'Rooms need the Parlour server, and it is not answering. Check the connection or run “parlour serve”, then reload. Everything else plays without it.';

export const NO_ROOMS =
  'Rooms need a server, and this copy of Parlour has none. To host one, run “parlour serve” on a computer. Everything else plays here.';
