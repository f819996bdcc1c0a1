// Carves the sharp bitmaps away from the main thread, where they would freeze a slow tablet for a second or two.
import { pebbleSheet, SPRITE_SIZE } from './pebbles.js';
import { carveSlab } from './slab.js';

/** @param {MessageEvent<{slab?: Parameters<typeof carveSlab>}>} event asks for that slab, or else for the pebbles */
self.onmessage = async ({ data: { slab }, ports: [reply] }) => {
  if (slab) return reply.postMessage(carveSlab(...slab));
  const reader = new FileReader();
  reader.onload = () => reply.postMessage(reader.result);
  reader.readAsDataURL(await pebbleSheet(SPRITE_SIZE).convertToBlob());
};
