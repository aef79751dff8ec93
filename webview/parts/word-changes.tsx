import type { TopicChange } from '../../src/protocol/views';

/** What came into a topic's top ten, and what left it. */
export function WordChanges({ gained, lost }: TopicChange) {
  return (
    <>
      <ins>{gained.map((word) => `+${word}`).join(' ')}</ins> <del>{lost.map((word) => `−${word}`).join(' ')}</del>
    </>
  );
}
