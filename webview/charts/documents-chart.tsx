import type { Inspection } from '../../src/protocol/views';
import { themeValue } from '../theme';
import { TimeChart, barsOver } from './time-chart';

export function DocumentsChart({ periods }: { periods: NonNullable<Inspection['periods']> }) {
  const { bins, documents } = periods;
  return (
    <TimeChart
      timeline={periods}
      series={[{ ...barsOver(bins, documents), backgroundColor: themeValue('charts-blue') }]}
      label={`Documents per period. ${bins.map(({ label }, bin) => `${label}: ${documents[bin]}`).join(', ')}`}
      heightTitle="Documents"
      counts
      options={{
        interaction: { mode: 'x', intersect: false },
        plugins: {
          tooltip: {
            callbacks: {
              title: (items) => items.map(({ dataIndex }) => bins[dataIndex].label),
              label: ({ dataIndex }) => `${documents[dataIndex].toLocaleString()} documents`,
            },
          },
        },
      }}
    />
  );
}
