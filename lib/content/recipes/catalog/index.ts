import type { Recipe } from "../recipe";
import { CONTEXT_RECIPES } from "./context";
import { FINISH_RECIPES } from "./finish";
import { COMMAND_GUARDS } from "./guard-commands";
import { DATA_GUARDS } from "./guard-data";
import { LOG_RECIPES } from "./observe-logs";
import { SIGNAL_RECIPES } from "./observe-signals";
import { REACT_RECIPES } from "./reactions";

export const RECIPES: Recipe[] = [
  ...COMMAND_GUARDS,
  ...DATA_GUARDS,
  ...FINISH_RECIPES,
  ...REACT_RECIPES,
  ...CONTEXT_RECIPES,
  ...LOG_RECIPES,
  ...SIGNAL_RECIPES,
];

export function recipeNamed(name: string): Recipe {
  const recipe = RECIPES.find((each) => each.name === name);
  if (!recipe) throw new Error(`There is no recipe named ${name}.`);
  return recipe;
}
