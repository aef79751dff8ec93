/** The 32-bit FNV-1a hash of a stretch of text's code units. Saved runs hold these, so it must never change. */
export function fingerprint(text: string, start: number, end: number): number {
  let hash = 0x811c9dc5 | 0;
  for (let at = start; at < end; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return hash;
}
