/** What someone who tries to open a room is told when no server answers. */
export const NO_SERVER =
  'Rooms need the Parlour server, and it is not answering. Check the connection or run “parlour serve”, then reload. Everything else plays without it.';
