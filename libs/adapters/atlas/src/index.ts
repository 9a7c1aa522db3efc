export * from './cover/draw-cover.js';
export * from './open-atlas.js';
