import { useEffect, useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { DEFAULT_EDITOR_OPTIONS, type Place, type Route, type ViewState } from '../src/protocol/view-api';
import { events, host, isReport, storage } from './host';
import { Navigation, START, changeVisit, go, step, subjectOf } from './navigation';
import { ComparePage } from './pages/compare-page';
import { DocumentPage } from './pages/document-page';
import { HeatmapPage } from './pages/heatmap-page';
import { InferencePage } from './pages/inference-page';
import { QualityPage } from './pages/quality-page';
import { RunPage } from './pages/run-page';
import { RunsPage } from './pages/runs-page';
import { StopwordsPage } from './pages/stopwords-page';
import { TimelinePage } from './pages/timeline-page';
import { TopicPage } from './pages/topic-page';
import { TopicsPage } from './pages/topics-page';
import { WordPage } from './pages/word-page';
import { Failure } from './parts/controls';
import { Header } from './parts/header';
import { Run } from './run';
import { useThemeChanges } from './theme';

const NOTHING_YET: ViewState = {
  overview: null,
  progress: null,
  status: null,
  opened: null,
  editor: DEFAULT_EDITOR_OPTIONS,
};
/** A page grows as its answers come. For so long, it is scrolled back to where it was as it does. */
const SETTLING_MS = 1000;

export function App() {
  const [{ progress, ...state }, setState] = useState({ ...NOTHING_YET, hasRun: false, isLoaded: false });
  const [place, move] = useState<Place>(START);
  const [error, setError] = useState<string>();
  const themeChanges = useThemeChanges();
  const visit = place.visits[place.current];

  useEffect(() => {
    events.update = (change) => setState((old) => ({ ...old, ...change }));
    events.go = (route, replace) => move((old) => go(old, route, replace));
    host.load().then(
      ({ place: given, ...loaded }) => {
        setState((old) => ({ ...old, ...loaded, status: old.status ?? loaded.status, isLoaded: true }));
        move(given ?? storage.getState() ?? START);
      },
      ({ message }: Error) => setError(message),
    );
    return listenForBackAndForward((by) => move((old) => step(old, by)));
  }, []);
  // An overview can arrive first, and the stored place must not be written over before it is read.
  useRemembered(place, state.isLoaded);
  useEffect(() => setError(undefined), [visit.route, state.overview]);
  const main = useArrival(place, state.isLoaded && state.overview !== null);

  // Progress arrives ten times a second, and must not redraw the charts.
  const { overview, status, opened, editor, hasRun } = state;
  const run = useMemo(
    () =>
      overview && { overview, status, opened, editor, hasRun, isInteractive: hasRun && !isReport, onError: setError },
    [overview, status, opened, editor, hasRun, themeChanges],
  );
  const navigation = useMemo(() => ({ place, move }), [place]);
  const page = useMemo(() => run && <Page key={subjectOf(visit.route)} route={visit.route} />, [run, visit.route]);
  return (
    <Navigation.Provider value={navigation}>
      <Run.Provider value={run}>
        <Header progress={progress} />
        <main ref={main} tabIndex={-1}>
          {error && <Failure message={error} />}
          {page}
        </main>
      </Run.Provider>
    </Navigation.Provider>
  );
}

function Page({ route }: { route: Route }) {
  switch (route.page) {
    case 'topics':
      return <TopicsPage />;
    case 'timeline':
      return <TimelinePage />;
    case 'heatmap':
      return <HeatmapPage />;
    case 'compare':
      return <ComparePage {...route} />;
    case 'stopwords':
      return <StopwordsPage />;
    case 'quality':
      return <QualityPage />;
    case 'runs':
      return <RunsPage {...route} />;
    case 'inference':
      return <InferencePage {...route} />;
    case 'run':
      return <RunPage />;
    case 'topic':
      return <TopicPage {...route} />;
    case 'word':
      return <WordPage {...route} />;
    case 'document':
      return <DocumentPage {...route} />;
  }
}

function listenForBackAndForward(onStep: (by: number) => void): () => void {
  const listening = new AbortController();
  const take = (event: Event, by: number | undefined) => {
    if (!by) return;
    // Or VS Code would go back too.
    event.preventDefault();
    event.stopPropagation();
    onStep(by);
  };
  const isTyping = ({ target }: Event) => (target as Element).matches('input[type=text], input[type=search], textarea');
  document.addEventListener(
    'keydown',
    (event) => take(event, event.altKey && !isTyping(event) ? { ArrowLeft: -1, ArrowRight: 1 }[event.key] : 0),
    listening,
  );
  document.addEventListener('mouseup', (event) => take(event, { 3: -1, 4: 1 }[event.button]), listening);
  return () => listening.abort();
}

/** Tells VS Code, for a reload, and the extension, for the editors and for the run that a refit makes. */
function useRemembered(place: Place, isLoaded: boolean): void {
  useEffect(() => {
    if (!isLoaded) return undefined;
    const remember = (now: Place) => {
      storage.setState(now);
      void host.moved(now);
    };
    const onScrolled = () => remember(changeVisit(place, { scroll: scrollY }));
    remember(place);
    addEventListener('scrollend', onScrolled);
    return () => removeEventListener('scrollend', onScrolled);
  }, [place, isLoaded]);
}

/** On each new visit, scrolls to where it was, and gives the keyboard a place to go on from. */
function useArrival({ visits, current }: Place, isLoaded: boolean) {
  const main = useRef<HTMLElement>(null);
  const { route, scroll } = visits[current];
  useLayoutEffect(() => {
    if (!main.current || !isLoaded) return undefined;
    if (document.hasFocus() && document.activeElement === document.body) main.current.focus({ preventScroll: true });
    scrollTo(0, scroll);
    const observer = new ResizeObserver(() => scrollY < scroll && scrollTo(0, scroll));
    observer.observe(main.current);
    setTimeout(() => observer.disconnect(), SETTLING_MS);
    return () => observer.disconnect();
  }, [route, isLoaded]);
  return main;
}
