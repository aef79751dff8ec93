import { host } from '../host';
import { useControl } from '../navigation';
import { Link, Section } from '../parts/controls';
import { EditorOptions } from '../parts/editor-options';
import { PassageText, Passages } from '../parts/passages';
import { ShareRows, topicRow } from '../parts/share-rows';
import { useQuery } from '../run';

const TOPICS_SHOWN = 8;

export function DocumentPage({ id }: { id: number }) {
  const detail = useQuery('document', id);
  const [only, setOnly] = useControl('only', 0);
  if (!detail) return null;
  const { passage, mixture, similar } = detail;
  const rows = mixture.slice(0, TOPICS_SHOWN).map((topic) => ({
    ...topicRow(topic.id, topic.share),
    action: (
      <Link
        aria-pressed={only === topic.id}
        title={`Mark only the words of topic ${topic.id}`}
        onClick={() => setOnly(only === topic.id ? 0 : topic.id)}
      >
        {only === topic.id ? 'All' : 'Only'}
      </Link>
    ),
  }));
  return (
    <article class="document">
      <div class="section-head">
        <h2>
          <Link title="Open it in the editor" onClick={() => void host.openPassage(id)}>
            {passage.place}
          </Link>
        </h2>
        <span class="quiet">{passage.date}</span>
      </div>
      <EditorOptions />
      <Section title="Its topics">
        <ShareRows rows={rows} />
      </Section>
      <div class="passage whole">
        <PassageText passage={passage} only={only} />
      </div>
      <Section title="Similar passages" controls={<span class="quiet">By their mixtures of topics</span>}>
        <Passages passages={similar} measure="alike" plain />
      </Section>
    </article>
  );
}
