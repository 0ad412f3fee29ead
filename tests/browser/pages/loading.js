// Reports the error that loading the library throws.
import { report } from '../support/report.js';

report(() => import('/node_modules/restride/dist/index.js').then(() => 'it loaded', String));
