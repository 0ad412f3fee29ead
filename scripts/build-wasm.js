// Compiles the C++ into js/generated/, which is committed so that installing needs no toolchain.
import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from './cmake.js';
import { root } from './shell.js';

const built = join(build('wasm', ['module']), 'bindings');
copyFileSync(join(built, 'module.wasm'), join(root, 'js', 'generated', 'module.wasm'));
copyFileSync(join(built, 'module.js'), join(root, 'js', 'generated', 'module.cjs'));
