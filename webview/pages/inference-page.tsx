import { drawPeriods } from '../../src/charts/periods';
import { percent, whole } from '../../src/protocol/format';
import { UNLIKE_CORPUS, type ShownInference } from '../../src/protocol/judgements';
import { Section } from '../parts/controls';
import { Figure } from '../parts/figure';
import { ShareRows, topicRow } from '../parts/share-rows';
import { Columns, Table } from '../parts/table';
import { TopicLink } from '../parts/topic-name';
import { useRun } from '../run';
import { neutralColor, themeLook } from '../theme';

const TOPICS_SHOWN = 10;

export function InferencePage({ inference }: { inference: ShownInference }) {
  const { timeline } = useRun().overview;
  const { title, tokens, unknownTokens, topics, date, periods, recordCount, problems } = inference;
  const binAt = (time: number) => timeline?.bins.findLastIndex(({ start }) => start <= time) ?? 0;
  return (
    <article class="document">
      <div class="section-head">
        <h2>Topics of {title}</h2>
      </div>
      <p class="quiet">
        The model knows {whole(tokens)} of its {whole(tokens + unknownTokens)} tokens.
      </p>
      {inference.isUnlikeCorpus && <p class="note warning">{UNLIKE_CORPUS}</p>}
      {problems.length > 0 && (
        <p class="note warning">
          {problems[0].file}:{problems[0].line}: {problems[0].message}
          {problems.length > 1 && ` There are ${whole(problems.length - 1)} more problems.`}
        </p>
      )}
      <Section title="Its topics">
        <ShareRows rows={topics.slice(0, TOPICS_SHOWN).map(({ id, share }) => topicRow(id, share))} />
      </Section>
      {date && periods && timeline && (
        <Figure
          drawing={drawPeriods(themeLook(), {
            title: 'Likely date',
            frame: timeline,
            heights: periods,
            heightTitle: 'Probability',
            style: 'percent',
            color: neutralColor,
            selected: { from: binAt(date.from), to: binAt(date.to) },
            caption: `For text like the corpus's, the true date is in this range about ${percent(date.confidence, 0)} of the time.`,
          })}
        >
          <h3>Likely date: {date.label}</h3>
        </Figure>
      )}
      {recordCount > 1 && <Records {...inference} />}
    </article>
  );
}

function Records({ records, recordCount }: ShownInference) {
  const isOneFile = records.every(({ file }) => file === records[0].file);
  const isDated = records.some(({ date }) => date);
  const rest =
    recordCount > records.length && `The first ${records.length} of ${whole(recordCount)}. The command line gives all.`;
  return (
    <Section title="Each record" controls={<span class="quiet">{rest}</span>}>
      <Table
        head={<Columns names={['Leading topic', 'Share', isDated && 'Likely date', isOneFile ? 'Line' : 'Record']} />}
      >
        {records.map(({ file, line, topics, date }, row) => (
          <tr key={row}>
            <th scope="row">{topics[0] ? <TopicLink id={topics[0].id} /> : 'No word that the model knows'}</th>
            <td>{topics[0] && percent(topics[0].share, 0)}</td>
            {isDated && <td>{date?.label}</td>}
            <td>{isOneFile ? line : line > 1 ? `${file}:${line}` : file}</td>
          </tr>
        ))}
      </Table>
    </Section>
  );
}
