import entry from './bigdl.cjs';

export const { loadModule, saveModule } = entry;
