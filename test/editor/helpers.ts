import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { openWorkbench } from './workbench';

export const runsIn = (folder) => readdirSync(join(folder, '.topics')).filter((name) => name.endsWith('.topicmodel'));

export async function workbenchOn(folder, settings = {}) {
  const workbench = await openWorkbench(folder, settings);
  onTestFinished(workbench.close);
  const button = (name) => workbench.view.getByRole('button', { name, exact: true });
  return { ...workbench, button };
}

/** The number of a canvas's pixels that have a colour, as opposed to the grey of axes and labels. */
export const colouredPixels = (canvas) =>
  canvas.evaluate((element) => {
    const { data } = element.getContext('2d').getImageData(0, 0, element.width, element.height);
    return data.filter(
      (red, index) =>
        index % 4 === 0 &&
        data[index + 3] > 50 &&
        Math.abs(red - data[index + 2]) + Math.abs(red - data[index + 1]) > 40,
    ).length;
  });
