import './index.mjs';
import entry from './bigdl.cjs';

export const { loadModule, saveModule } = entry;
