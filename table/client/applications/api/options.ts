/** Follows the `ApplicationV2` namespace in client/applications/api/application.d.mts. */
import { type Data, isPlainObject } from "../host.ts";
import type { FormDataExtended } from "../ux/form-data-extended.ts";

export interface Position {
  top?: number | undefined;
  left?: number | undefined;
  width?: number | "auto";
  height?: number | "auto";
  zIndex?: number;
}

export interface HeaderControl {
  icon: string;
  label: string;
  action: string;
  visible?: boolean | (() => boolean);
  ownership?: string | number;
  onClick?: (event: Event) => unknown;
}

export interface FormConfiguration {
  handler?: (event: Event, form: HTMLFormElement, data: FormDataExtended, options?: Data) => unknown;
  submitOnChange?: boolean;
  closeOnSubmit?: boolean;
}

type Action = (event: MouseEvent, target: HTMLElement) => unknown;

export interface Configuration extends Data {
  id: string;
  uniqueId: string;
  classes: string[];
  tag: string;
  window: {
    frame: boolean;
    positioned: boolean;
    title: string;
    icon: string | false;
    controls: HeaderControl[];
    minimizable: boolean;
    resizable: boolean;
    contentTag: string;
    contentClasses: string[];
  };
  actions: Record<string, Action | { handler: Action; buttons: number[] }>;
  form: FormConfiguration;
  position: Position;
}

export interface RenderOptions extends Data {
  force?: boolean;
  isFirstRender?: boolean;
  position?: Position;
  window?: {
    title?: string;
    icon?: string | false;
    controls?: boolean;
    detached?: boolean;
    windowId?: string;
  };
  parts?: string[];
  tab?: string | Record<string, string>;
}

export const BASE_OPTIONS = {
  id: "app-{id}",
  classes: [],
  tag: "div",
  window: {
    frame: true,
    positioned: true,
    title: "",
    icon: "",
    controls: [],
    minimizable: true,
    resizable: false,
    contentTag: "section",
    contentClasses: [],
  },
  actions: {},
  form: { submitOnChange: false, closeOnSubmit: false },
  position: { width: "auto", height: "auto" },
};

/** Arrays are joined, plain objects are merged, and anything else replaces what came before. */
export function mergeOptions(base: Data, extra: Data): Data {
  const merged = { ...base };
  for (const [key, value] of Object.entries(extra)) {
    const prior = merged[key];
    if (Array.isArray(value)) merged[key] = [...(Array.isArray(prior) ? prior : []), ...value];
    else if (isPlainObject(value)) merged[key] = mergeOptions(isPlainObject(prior) ? prior : {}, value);
    else merged[key] = value;
  }
  return merged;
}
