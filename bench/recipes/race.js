// @ts-check
// Times a recipe beside its plain loop.
import { tensor } from 'restride';
import { alternate, warmUp } from '../race.js';
import { checkPair } from './cases.js';
import { loadRecipes } from './load.js';

/** @type {(recipeCase: import('./cases.js').RecipeCase) => Promise<import('../race.js').Result>} */
export async function raceRecipe({ name, calls, sizes, prepare }) {
  const recipes = await loadRecipes(import.meta.resolve('restride'));
  const pair = prepare(recipes[calls], sizes, tensor);
  checkPair(pair);
  const runners = [
    await warmUp({ run: pair.recipe }, 'restride', 'reused'),
    await warmUp({ run: pair.loop }, 'loop', 'reused'),
  ];
  return { name, timings: await alternate(runners), problems: [] };
}
