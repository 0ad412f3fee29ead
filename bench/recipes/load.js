// @ts-check
// The recipes live in docs/recipes.md alone, so that what is tested and timed is what readers copy.
import { readFileSync } from 'node:fs';

const PAGE = new URL('../../docs/recipes.md', import.meta.url);

/** @typedef {Record<string, (...args: any[]) => any>} Recipes */

/** @type {(restrideUrl: string) => Promise<Recipes>} every function that the page's code exports, by name */
export async function loadRecipes(restrideUrl) {
  /** @type {Recipes} */
  const recipes = {};
  for (const [, code] of readFileSync(PAGE, 'utf8').matchAll(/^```js\n(.*?)^```$/gms)) {
    const source = code.replace("'restride'", () => JSON.stringify(restrideUrl));
    Object.assign(recipes, await import(`data:text/javascript,${encodeURIComponent(source)}`));
  }
  return recipes;
}
