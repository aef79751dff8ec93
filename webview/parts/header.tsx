import { useContext } from 'preact/hooks';
import type { Route } from '../../src/protocol/view-api';
import { host, isReport } from '../host';
import { Navigation, step, useGo } from '../navigation';
import { Run } from '../run';
import { Button, ICONS, IconButton } from './controls';

export function Header({ progress }: { progress: string | null }) {
  const { place, move } = useContext(Navigation);
  const run = useContext(Run);
  const isInteractive = run?.isInteractive;
  const changes = run?.status?.changes ?? [];
  const staleness = `Out of date: ${changes.join(', ')}. Refit to catch up.`;
  const stepper = (label: string, icon: string, by: number) => (
    <IconButton
      label={label}
      icon={icon}
      disabled={!place.visits[place.current + by]}
      onClick={() => move((now) => step(now, by))}
    />
  );
  return (
    <header>
      <div class="toolbar">
        <span class="actions">
          {stepper('Back', ICONS.back, -1)}
          {stepper('Forward', ICONS.forward, 1)}
        </span>
        <h1>{run?.overview.title}</h1>
        {changes.length > 0 && progress === null && (
          <p class="stale" role="status" title={staleness}>
            <span>{staleness}</span>
          </p>
        )}
        {progress !== null ? (
          <div class="actions progress">
            <span>{progress}</span>
            <Button onClick={() => void host.cancel()}>Cancel</Button>
          </div>
        ) : (
          isInteractive && (
            <div class="actions">
              <Button title="Write tables, or a report for a colleague" onClick={() => void host.export()}>
                Export
              </Button>
              <Button
                appearance={changes.length > 0 ? 'primary' : 'secondary'}
                title="Read the files again and carry on from these topics"
                onClick={() => void host.refit()}
              >
                Refit
              </Button>
            </div>
          )
        )}
      </div>
      {run && <Tabs />}
      {isReport && (
        <p class="notice" role="note">
          This report quotes passages of the documents, with their file names.
        </p>
      )}
    </header>
  );
}

function Tabs() {
  const { place } = useContext(Navigation);
  const run = useContext(Run);
  const go = useGo();
  const { timeline, facets = [] } = run?.overview ?? {};
  const isInteractive = run?.isInteractive;
  const tabs: [Route, string, unknown][] = [
    [{ page: 'topics' }, 'Topics', true],
    [{ page: 'timeline' }, 'Timeline', timeline],
    [{ page: 'heatmap' }, 'Heatmap', run?.hasRun],
    [{ page: 'compare' }, 'Compare', isInteractive && (timeline ?? facets.length > 0)],
    [{ page: 'stopwords' }, 'Stopwords', isInteractive],
    [{ page: 'quality' }, 'Quality', run?.hasRun],
    [{ page: 'run' }, 'Run', run?.hasRun],
  ];
  return (
    <nav class="tabs" aria-label="Views">
      {tabs
        .filter(([, , isShown]) => isShown)
        .map(([route, name]) => (
          <button
            key={name}
            aria-current={route.page === place.visits[place.current].route.page ? 'page' : undefined}
            onClick={() => go(route)}
          >
            {name}
          </button>
        ))}
    </nav>
  );
}
