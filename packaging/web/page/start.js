// Loads the other scripts itself, so that it can say when one of them does not come.

import { messageOf, showFailure, showProgress } from './status.js';

// Otherwise the browser would leave the page, to show the file.
for (const type of ['dragover', 'drop']) addEventListener(type, (event) => event.preventDefault());
showProgress('Loading...');
import('./main.js').then(
  ({ Page }) => Page.start().catch((error) => showFailure(messageOf(error))),
  (error) => showFailure(`Could not load the page's scripts: ${messageOf(error)}`),
);
