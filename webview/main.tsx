import { render } from 'preact';
import { App } from './app';
import { isReport } from './host';
import { InspectionPage } from './pages/inspection-page';
import './styles/base.css';
import './styles/parts.css';
import './styles/pages.css';
import './styles/report.css';
import { followSystemTheme } from './theme';

if (isReport) followSystemTheme();
const Page = document.body.dataset.page === 'inspection' ? InspectionPage : App;
render(<Page />, document.body.appendChild(document.createElement('div')));
