// `npm start`: installs the libraries that read files, and runs the main example.
import { installPackages } from './shell.js';

installPackages();
await import('../examples/crop-and-average/main.js');
