/**
 * Two standard errors of a share that was seen in so many games. This is Agresti and Coull's
 * interval, which is not zero when something never or always happened.
 */
export function shareMargin(share: number, games: number): number {
  const centred = (share * games + 2) / (games + 4);
  return 2 * Math.sqrt((centred * (1 - centred)) / (games + 4));
}
