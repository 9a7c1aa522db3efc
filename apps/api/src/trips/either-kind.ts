/** A collection is kept as a trip with no dates, so the routes for one serve the other. */
export function eitherKind(path = ''): string[] {
  return ['trips', 'collections'].map((kind) => `api/${kind}/:tripId${path}`);
}
