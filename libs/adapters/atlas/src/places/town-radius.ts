/** Roughly how far a town's streets reach: 2 km for a village, 7 for Lisbon, 22 for London. */
export function townRadiusKm({ population }: { population: number }): number {
  return Math.min(22, Math.max(2, Math.sqrt(population) / 105));
}
