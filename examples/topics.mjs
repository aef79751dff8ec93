// Fits a folder of dated text, prints its topics, and dates a sentence.
//
//   node topics.mjs <folder> "<sentence>"

import { fit, infer, openRun, read } from 'topics-over-time';

const [folder, text] = process.argv.slice(2);

const corpus = await read(folder);
console.log(`${corpus.records} records, from ${corpus.firstDate} to ${corpus.lastDate}`);

const { path } = await fit(folder, { seed: 1 });

// Another program could start here.
const run = openRun(path);
for (const { id, words } of run.topics) console.log(`Topic ${id}: ${words.join(' ')}`);

const { topics, date } = await infer(run, { text });
console.log(`The sentence is mostly topic ${topics[0].id}${date ? `, from about ${Math.round(date.year)}` : ''}.`);
