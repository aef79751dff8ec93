import { render } from 'preact';
import { App } from './app';
import { InspectionPage } from './inspection-page';
import './styles.css';

const Page = document.body.dataset.page === 'inspection' ? InspectionPage : App;
render(<Page />, document.body.appendChild(document.createElement('main')));
