// Gives a model the few things that it may need from outside its numbers.

import { createHash } from 'node:crypto';
import { createReadStream, statSync } from 'node:fs';
import { resolve } from 'node:path';
import { createInterface } from 'node:readline';
import { setImmediate } from 'node:timers/promises';
import { timeAxisOf } from '../analysis/time-axis';
import { InputError } from '../errors';
import type { Surroundings } from '../models/model';
import type { TokenCorpus } from '../models/types';
import { Cached } from '../store/cache';
import type { PreparedCorpus } from '../store/run';
import { joinWords, normalise } from '../text/words';
import type { ProgressReporter } from './progress';

interface Fitting {
  root: string;
  corpus: PreparedCorpus;
  /** The part of it that the model learns from. */
  training: TokenCorpus;
  threads: number;
  reporter: ProgressReporter;
  notes: string[];
}

export function surroundingsOf({ root, corpus, training, threads, reporter, notes }: Fitting): Surroundings {
  const axis = timeAxisOf(corpus);
  let ids: Map<string, number> | undefined;
  return {
    clock: {
      isCalendar: axis?.first.precision !== 'number',
      unitLength: axis ? 1 / (axis.last.end - axis.first.start) : 1,
    },
    note: (text) => notes.push(text),

    idOf(spelling) {
      ids ??= new Map(corpus.tokens.vocabulary.map((word, id) => [word, id]));
      return ids.get(spelling) ?? ids.get(spelling.trim().split(/\s+/).map(normalise).reduce(joinWords));
    },

    linesOf(name) {
      const path = resolve(root, name);
      const stats = statSync(path, { throwIfNoEntry: false });
      if (!stats?.isFile()) throw new InputError(`${path} ${stats ? 'is not a file' : 'does not exist'}.`);
      return createInterface({ input: createReadStream(path), crlfDelay: Infinity });
    },

    async cached<Value extends object>(name: string, make: () => Promise<Value>) {
      const tokens = createHash('sha256').update(training.words).update(training.documentStarts).digest('hex');
      // One file for all the text and one for a part of it, so that the cache does not grow with every refit.
      const slot = [name, corpus.files[0].path, training.words.length < corpus.tokens.words.length];
      const cache = new Cached<Value>(root, JSON.stringify(slot), [tokens, training.vocabularySize]);
      const known = cache.read();
      if (known) return known;
      const value = await make();
      await cache.write(value);
      return value;
    },

    step: (name) => ({
      threads,
      onProgress(fraction) {
        reporter.preparing(name, fraction);
        return setImmediate();
      },
    }),
  };
}
