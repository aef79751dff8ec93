import { nameOf } from '../../src/protocol/topic-style';
import { useGo } from '../navigation';
import { useRun } from '../run';
import { topicColor } from '../theme';

export function TopicId({ id }: { id: number }) {
  return (
    <span class="id" style={{ '--topic': topicColor(id) }}>
      {id}
    </span>
  );
}

export function TopicLink({ id }: { id: number }) {
  const topic = useRun().topicOf(id);
  const go = useGo();
  return (
    <button class="topic-link" onClick={() => go({ page: 'topic', id })}>
      <TopicId id={id} />
      <span class="name">{topic && nameOf(topic)}</span>
    </button>
  );
}
