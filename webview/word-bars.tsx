import { percent } from './format';

interface Props {
  /** The largest first. */
  words: { word: string; size: number; figure: string; title: string }[];
}

export function WordBars({ words }: Props) {
  return (
    <ol class="word-bars">
      {words.map(({ word, size, figure, title }) => (
        <li key={word} title={title}>
          <span class="bar" style={{ width: percent(size / words[0].size) }} />
          <span class="word">{word}</span>
          <span class="quiet">{figure}</span>
        </li>
      ))}
    </ol>
  );
}
