export * from "./collection.ts";
export * from "./helpers.ts";
export * from "./merge.ts";
export * from "./objects.ts";
export * from "./uuid.ts";
