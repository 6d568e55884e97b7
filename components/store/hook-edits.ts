// Loaded on the first edit, to keep the script writers out of the first load.
export { addComposedHook, deleteHook, duplicateHook, moveHook } from "@/lib/workspace/compose/hooks";
export { parkHook, reorderHook, unparkHook } from "@/lib/workspace/edit-hooks";
