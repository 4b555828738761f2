/** Follows client/helpers/client-settings.d.mts. */
import { DataModel } from "../../common/data-model.ts";
import { DataField } from "../../common/fields/index.ts";
import { runtime } from "../../common/runtime.ts";
import { deprecated } from "../../common/strict.ts";
import { type Data, deepClone, isSubclass } from "../../common/utils/index.ts";
import type { Setting } from "../documents/setting.ts";
import { configOf, game } from "./globals.ts";
import { Hooks } from "./hooks.ts";

export interface SettingConfig {
  id: string;
  namespace: string;
  key: string;
  scope: "world" | "client" | "user";
  name?: string;
  hint?: string;
  config?: boolean;
  type?: unknown;
  default?: unknown;
  choices?: Record<string, string>;
  range?: { min: number; max: number; step: number };
  requiresReload?: boolean;
  onChange?(value: unknown, options: Data, userId?: string): unknown;
}

export interface MenuConfig {
  key: string;
  namespace: string;
  name: string;
  label: string;
  hint?: string;
  icon?: string;
  type: new () => { render(options: Data): unknown };
  restricted?: boolean;
}

function cast({ type }: SettingConfig, value: unknown): unknown {
  if (value === null || value === undefined) return value;
  if (type instanceof DataField) return type.initialize(type.clean(value), undefined as never);
  if (isSubclass(type, DataModel)) return (type as typeof DataModel).fromSource(value as Data);
  if (type === String || type === Number || type === Boolean)
    return (type as (raw: unknown) => unknown)(value);
  return value;
}

function validated({ id, type }: SettingConfig, value: unknown): unknown {
  if (isSubclass(type, DataModel)) return (type as typeof DataModel).fromSource(value as Data).toObject();
  if (!(type instanceof DataField)) return value;
  const clean = type.clean(deepClone(value));
  const failure = type.validate(clean);
  if (failure) throw new Error(`${id}: ${failure.message}`);
  return clean;
}

export class ClientSettings {
  readonly settings = new Map<string, SettingConfig>();
  readonly menus = new Map<string, MenuConfig>();

  register(namespace: string, key: string, data: Partial<SettingConfig>): void {
    const id = `${namespace}.${key}`;
    const config: SettingConfig = { scope: "client", ...data, id, namespace, key };
    if (data.type instanceof DataField) {
      config.default ??= data.type.getInitialValue();
      data.type.name = id;
    }
    this.settings.set(id, config);
  }

  registerMenu(namespace: string, key: string, data: Omit<MenuConfig, "key" | "namespace">): void {
    if (typeof data.type?.prototype?.render !== "function")
      throw new Error("A menu's type must be an application.");
    this.menus.set(`${namespace}.${key}`, { ...data, key: `${namespace}.${key}`, namespace });
  }

  #config(namespace: string, key: string): SettingConfig {
    const id = `${namespace}.${key}`;
    if (id === "core.rollMode" && runtime.generation >= 14) deprecated(id, "core.messageMode");
    const config = this.settings.get(id);
    if (!config) throw new Error(`"${id}" is not a registered game setting`);
    return config;
  }

  #stored({ id, scope }: SettingConfig): Setting | undefined {
    const user = scope === "user" ? game.userId : null;
    const all = (game.collections.get("Setting")?.contents ?? []) as Setting[];
    return all.findLast((setting) => setting.key === id && setting.user === user);
  }

  get(namespace: string, key: string): unknown {
    const config = this.#config(namespace, key);
    const json =
      config.scope === "client" ? localStorage.getItem(config.id) : this.#stored(config)?._source.value;
    return cast(config, typeof json === "string" ? JSON.parse(json) : deepClone(config.default ?? null));
  }

  async set(namespace: string, key: string, newValue: unknown, options: Data = {}): Promise<unknown> {
    const config = this.#config(namespace, key);
    const value = JSON.stringify(validated(config, newValue === undefined ? config.default : newValue));
    if (config.scope === "client") {
      if (localStorage.getItem(config.id) === value) return this.get(namespace, key);
      localStorage.setItem(config.id, value);
      config.onChange?.(this.get(namespace, key), options);
      Hooks.callAll("clientSettingChanged", config.id, this.get(namespace, key), options);
    } else {
      if (!game.ready) throw new Error("A world setting can't be set before the game is ready.");
      const user = config.scope === "user" ? game.userId : null;
      const existing = this.#stored(config);
      if (existing) await existing.update({ value }, options);
      else await configOf("Setting").documentClass.create({ key: config.id, user, value }, options);
    }
    return this.get(namespace, key);
  }
}
