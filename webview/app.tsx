import { useEffect, useMemo, useState } from 'preact/hooks';
import type { ViewState } from '../src/protocol/view-api';
import { Failure } from './controls';
import { Header } from './header';
import { events, host, vscode } from './host';
import { OverviewPage } from './overview-page';
import { useThemeChanges } from './theme';
import { TopicPage } from './topic-page';

export function App() {
  const [{ overview, progress }, setState] = useState<ViewState>({ overview: null, progress: null });
  const [topicId, setTopicId] = useState<number | null>(null);
  const [error, setError] = useState<string>();
  const themeChanges = useThemeChanges();

  const select = (id: number | null) => {
    setTopicId(id);
    vscode.setState({ topicId: id });
    void host.select(id);
    scrollTo(0, 0);
  };

  useEffect(() => {
    events.update = (change) => setState((state) => ({ ...state, ...change }));
    host.load().then(
      ({ topicId, ...state }) => {
        setState(state);
        select(topicId ?? vscode.getState()?.topicId ?? null);
      },
      ({ message }: Error) => setError(message),
    );
  }, []);

  // Progress arrives ten times a second, and must not redraw the charts.
  const fitting = progress !== null;
  const page = useMemo(() => {
    if (!overview) return null;
    const topic = overview.topics.find(({ id }) => id === topicId);
    return topic ? (
      <TopicPage overview={overview} topic={topic} fitting={fitting} onSelect={select} />
    ) : (
      <OverviewPage overview={overview} onSelect={select} />
    );
  }, [overview, topicId, fitting, themeChanges]);

  if (error) return <Failure message={error} />;
  return (
    <>
      <Header overview={overview} progress={progress} />
      {overview?.notes.map((note) => (
        <p class="note" key={note}>
          {note}
        </p>
      ))}
      {page}
    </>
  );
}
