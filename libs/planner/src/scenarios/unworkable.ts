/** One outline cannot become a trip. Others still may, so it is not yet the traveller's concern. */
export class Unworkable extends Error {
  override readonly name = 'Unworkable';
}
