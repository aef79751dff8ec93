import { createCanvas } from '@napi-rs/canvas';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { firstRecentBin, peakOf, thinBins, withoutStrays } from '../../src/analysis/trends';
import { ON_PAPER, pictureOf } from '../../src/charts/paper';
import { outlineOf } from '../../src/charts/shares';
import { drawTrend } from '../../src/charts/trend';
import { earlierAndRecent } from '../../src/protocol/slices';
import { explore } from '../support/exploring';
import { asLineFiles } from '../support/planted';

const [CANAL, RADIO] = ['canal barge lock wharf toll mule', 'radio valve tuner dial wave studio'];
/** Each year's texts on canals and on radio. There is one stray in 1990, and 2003 is thin. */
const YEARS = { 1990: [1, 0], 2001: [10, 30], 2002: [20, 20], 2003: [2, 0], 2004: [10, 30], 2005: [5, 45] };

async function exploreReviews() {
  const documents = Object.entries(YEARS).flatMap(([year, counts]) =>
    [CANAL, RADIO].flatMap((text, at) => Array(counts[at]).fill({ year, text })),
  );
  const { queries } = await explore(asLineFiles(documents), {
    topics: 2,
    model: 'lda',
    maxDocumentShare: 1,
  });
  const { timeline, topics } = queries.overview();
  return { queries, timeline, ...topics.find(({ words }) => CANAL.includes(words[0].word)) };
}

test('periods with little text make no peak, scale, dip or empty margin', async () => {
  const { timeline, id, trend } = await exploreReviews();
  expect(timeline.bins[trend.peak].label).toBe('2002');
  expect(
    outlineOf(trend, timeline.bins)
      .slice(1, -1)
      .map(({ x, height }) => [x, height]),
  ).toEqual([
    [2001.5, 0.5],
    [2002.5, 1],
    [2004.5, 0.5],
    [2005.5, 0.2],
  ]);
  const { options, caption, table } = drawTrend(ON_PAPER, { timeline, id, trend });
  expect(options.scales).toMatchObject({ x: { min: 2001, max: 2006 }, y: { max: 1.05 * 0.5 } });
  expect(caption).toContain('too little text before 2001');
  expect(table()[1]).toEqual(['1990 (little text)', '100.0%', '6']);
  expect(timeline.drawn.ticks.few[0]).toEqual({ x: 2001.5, label: '2001' });
});

test('the recent text is the latest quarter, in which a topic falls as Compare says', async () => {
  const { queries, timeline, id, trend } = await exploreReviews();
  expect(timeline.bins[timeline.recent].label).toBe('2005');
  expect(queries.compare(...earlierAndRecent(timeline)).topics[id - 1].shares).toEqual([43 / 123, 5 / 50]);
  expect(trend.rise).toBeCloseTo(0.3, 1);
});

test('a thin last period, such as a month that has just begun, is still drawn', () => {
  expect(withoutStrays([...Array(20).fill(100), 3])).toEqual({ from: 0, to: 20 });
  expect(withoutStrays([...Array(20).fill(100), 0, 0, 3])).toEqual({ from: 0, to: 19 });
});

test('however the text is spread, the peak is drawn and has enough text, and both sides of "recent" have some', () => {
  const counts = fc.array(fc.oneof(fc.nat(3), fc.nat(500)), { minLength: 2, maxLength: 30 });
  const property = fc.property(counts, (documents) => {
    fc.pre(documents.filter(Boolean).length > 1);
    const thin = thinBins(documents);
    const peak = peakOf(documents.map(Math.sqrt), documents, thin);
    const { from, to } = withoutStrays(documents);
    expect([thin[peak], from <= peak && peak <= to]).toEqual([false, true]);
    const recent = firstRecentBin(documents);
    expect([documents.slice(0, recent), documents.slice(recent)].map((side) => side.some(Boolean))).toEqual([
      true,
      true,
    ]);
  });
  fc.assert(property, { seed: 1 });
});

test("a chart in a dark theme is saved on white, at one size, under its topic's name", async () => {
  const { timeline, id, trend } = await exploreReviews();
  const dark = { ...ON_PAPER, background: '#000', text: '#fff' };
  const pixelsOf = (name) =>
    pictureOf(drawTrend(dark, { timeline, id, name, trend }), createCanvas, (canvas) => ({
      size: [canvas.width, canvas.height],
      corner: [...canvas.getContext('2d').getImageData(0, 0, 1, 1).data],
      titleInk: canvas
        .getContext('2d')
        .getImageData(0, 0, canvas.width, 90)
        .data.filter((level) => level < 128).length,
    }));
  const [short, long] = ['Canals', 'Canals and the tolls that barges paid'].map(pixelsOf);
  expect(short).toMatchObject({ size: [1800, 720], corner: [255, 255, 255, 255] });
  expect(long.titleInk).toBeGreaterThan(1.5 * short.titleInk);
});
