import { render } from 'preact';
import { App } from './app';
import { isReport } from './host';
import { InspectionPage } from './pages/inspection-page';
import './styles/base.css';
import './styles/parts/header.css';
import './styles/parts/figure.css';
import './styles/parts/topics.css';
import './styles/parts/bars.css';
import './styles/parts/passages.css';
import './styles/parts/findings.css';
import './styles/pages.css';
import './styles/report.css';
import { followSystemTheme } from './theme';

if (isReport) followSystemTheme();
const Page = document.body.dataset.page === 'inspection' ? InspectionPage : App;
render(<Page />, document.body.appendChild(document.createElement('div')));
