import { runInContext } from 'node:vm';
import { TestEnvironment } from 'jest-environment-node';

// Reading a global in Jest's sandbox goes through a slow interceptor, and the planner reads these
// millions of times. A top-level constant of the same name is found before the global is.
const HOT_GLOBALS = 'Math, Number, Array, Map, Set, Float64Array, Int32Array, Uint8Array';

export default class extends TestEnvironment {
  async setup() {
    await super.setup();
    runInContext(`const { ${HOT_GLOBALS} } = globalThis;`, this.getVmContext());
  }
}
