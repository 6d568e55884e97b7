// What the form needs to change a hook but not to show one. The page loads it after its first paint.
export { detachRule, isEditedByHand, isFromEarlierComposer } from "./composed";
export { BLANK_HANDLERS, POWERSHELL_HANDLER, replaceHandler, replaceWithRule } from "./convert";
export { editHook } from "./edit-hook";
export { ruleTests } from "./examples/rule-tests";
export { fitsHandler, handlerFields } from "./handler-fields";
export { changeEvent, intentChanges, momentOf } from "./moments";
