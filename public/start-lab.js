import init from './teratrias-lab.js';
init().catch(() => dispatchEvent(new CustomEvent('from-lab', {detail: 'failed'})));
