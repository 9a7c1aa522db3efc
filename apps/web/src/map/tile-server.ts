/** The only other host that the browser ever contacts, and only when travel data is `live`. */
export const TILE_SERVER = 'https://tiles.openfreemap.org';
