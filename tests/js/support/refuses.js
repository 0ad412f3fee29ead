import assert from 'node:assert/strict';

/** Asserts that `call` throws exactly this class of error, with a matching message. */
export function refuses(call, Kind, message) {
  assert.throws(call, (error) => {
    assert.equal(error.constructor, Kind, `${error}`);
    assert.match(error.message, message);
    return true;
  });
}
