import { useEffect, useState } from 'preact/hooks';
import { drawLines } from '../../src/charts/lines';
import { givenPercent } from '../../src/protocol/format';
import type { SweepResult } from '../../src/protocol/judgements';
import { NO_RECOMMENDATION, sweepColumns, type SweepColumn } from '../../src/protocol/sweep-columns';
import { host } from '../host';
import { Button, Failure, Link, Section } from '../parts/controls';
import { Figure } from '../parts/figure';
import { Columns, Table } from '../parts/table';
import { themeLook, topicColor, useThemeChanges } from '../theme';

export function SweepPage() {
  const [sweep, setSweep] = useState<SweepResult>();
  useEffect(() => void host.sweep().then(setSweep), []);
  useThemeChanges();
  if (!sweep) return null;

  const { title, facts, holdout, points, recommendation, failed } = sweep;
  const chosen = points.findIndex(({ runs }) => runs.some(({ run }) => run === recommendation?.run));
  const best = points[chosen]?.runs.findIndex(({ run }) => run === recommendation?.run);
  const columns = sweepColumns(sweep);
  const models = [...new Set(points.map(({ modelName }) => modelName))];
  return (
    <>
      <header class="toolbar">
        <h1>{title}</h1>
        {recommendation && (
          <div class="actions">
            <Button title="Open the best of its runs" onClick={() => void host.openRun(chosen, best)}>
              Open Run
            </Button>
            <Button
              appearance="primary"
              title="Keep this number in topics.json, and fit all the text"
              onClick={() => void host.adopt(chosen)}
            >
              Fit {recommendation.topics} Topics
            </Button>
          </div>
        )}
      </header>
      <article>
        <p class="quiet">{[...facts, `${givenPercent(holdout)} of the records held out`].join(' · ')}</p>
        {recommendation && (
          <p class="note">
            <strong>Recommended: {recommendation.topics} topics.</strong> {recommendation.reason}
          </p>
        )}
        {!recommendation && <p class="note">{NO_RECOMMENDATION}</p>}
        {failed.map(({ task, message }) => (
          <Failure key={task} message={`${task} failed: ${message} Find Number of Topics tries it again.`} />
        ))}
        <p class="controls quiet">
          {models.map((model, place) => (
            <span
              key={model}
              class="key"
              style={{ '--topic': topicColor(place + 1), borderTopStyle: place ? 'dashed' : 'solid' }}
            >
              {model}
            </span>
          ))}
          Lines are means, and faint dots are single seeds.
        </p>
        <div class="chart-grid">
          {columns.map((column) => (
            <SweepFigure key={column.name} sweep={sweep} models={models} column={column} />
          ))}
        </div>
        <Runs sweep={sweep} columns={columns} chosen={chosen} />
      </article>
    </>
  );
}

function SweepFigure({ sweep, models, column }: { sweep: SweepResult; models: string[]; column: SweepColumn }) {
  const lines = models.map((model, place) => {
    const own = sweep.points.filter((point) => point.modelName === model);
    const at = (x: number) => (y: number | null) => (y === null ? [] : [{ x, y }]);
    return {
      name: model,
      color: (opacity: number) => topicColor(place + 1, opacity),
      points: own.flatMap((point) => at(point.topics)(column.meanOf(point))),
      dots: own.flatMap((point) => column.seedsOf(point).flatMap(at(point.topics))),
    };
  });
  const drawing = drawLines(themeLook(), {
    title: `${column.name} by number of topics`,
    caption: column.explanation,
    xTitle: 'Topics',
    lines,
    format: column.format,
    ticks: [...new Set(sweep.points.map(({ topics }) => topics))],
    marked: sweep.recommendation?.topics,
  });
  return (
    <Figure drawing={drawing}>
      <h3>{column.name}</h3>
    </Figure>
  );
}

function Runs({ sweep, columns, chosen }: { sweep: SweepResult; columns: SweepColumn[]; chosen: number }) {
  return (
    <Section title="The runs">
      <Table head={<Columns names={['Model', 'Topics', 'Open seed', ...columns.map(({ name }) => name), '']} />}>
        {sweep.points.map((point, row) => (
          <tr key={row} class={row === chosen ? 'marked' : undefined}>
            <th scope="row">{point.modelName}</th>
            <td>{point.topics}</td>
            <td>
              {point.runs.map(({ seed }, run) => (
                <Link
                  key={seed}
                  title={`Open ${point.topics} topics, seed ${seed}`}
                  onClick={() => void host.openRun(row, run)}
                >
                  {seed}
                </Link>
              ))}
            </td>
            {columns.map(({ name, meanOf, format }) => (
              <td key={name}>{format(meanOf(point))}</td>
            ))}
            <td>
              <Link title="Keep this number in topics.json, and fit all the text" onClick={() => void host.adopt(row)}>
                Use
              </Link>
            </td>
          </tr>
        ))}
      </Table>
    </Section>
  );
}
