// The page's half of `runPage` (browsers.js). It runs in the browser.

/** Posts what `work` returns, or the error that it throws, to the server that served this page. */
export async function report(work) {
  let outcome;
  try {
    outcome = { result: await work() };
  } catch (error) {
    outcome = { error: `${error}\n${error?.stack ?? ''}` };
  }
  await fetch('/report', { method: 'POST', body: JSON.stringify(outcome) });
}
