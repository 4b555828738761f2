/** Follows client/applications/handlebars.d.mts. */
import Handlebars from "handlebars";
import { runtime } from "../../../common/runtime.ts";
import { fault } from "../../../common/strict.ts";
import type { Data } from "../host.ts";
import { helpers } from "./helpers.ts";

/** Our own markup for the core templates that `ApplicationV2.Tab` and `FormFooterButton` describe. */
const CORE_TEMPLATES: Record<string, string> = {
  "templates/generic/tab-navigation.hbs": `<nav class="sheet-tabs tabs">{{#each tabs}}
    <a class="{{cssClass}}" data-action="tab" data-group="{{group}}" data-tab="{{id}}">
      {{#if icon}}<i class="{{icon}}" inert></i>{{/if}}{{#if label}}<span>{{localize label}}</span>{{/if}}
    </a>{{/each}}</nav>`,
  "templates/generic/form-footer.hbs": `<footer class="form-footer">{{#each buttons}}
    <button type="{{type}}" class="{{cssClass}}" {{#if name}}name="{{name}}"{{/if}}
      {{#if action}}data-action="{{action}}"{{/if}} {{#if this.disabled}}disabled{{/if}}>
      {{#if icon}}<i class="{{icon}}" inert></i>{{/if}}<span>{{localize label}}</span>
    </button>{{/each}}</footer>`,
};

const underWay = new Map<string, Promise<Handlebars.TemplateDelegate>>();
const fetched = new Set<string>();

Handlebars.registerHelper(helpers);

async function compile(path: string): Promise<Handlebars.TemplateDelegate> {
  // Some builds of 13 let a partial's indent into every line that it writes, even in a textarea.
  const preventIndent = runtime.generation >= 14;
  return Handlebars.compile(CORE_TEMPLATES[path] ?? (await download(path)), { preventIndent });
}

async function download(path: string): Promise<string> {
  if (!/\.(hbs|handlebars|html)$/.test(path)) throw new Error(`"${path}" is not the path of a template.`);
  const response = await fetch(path);
  if (!response.ok) throw new Error(`There is no template at ${path}.`);
  return response.text();
}

/** Loading a template makes it a partial, under its id or else its path. That is the only cache, read by path. */
export async function getTemplate(path: string, id = path): Promise<Handlebars.TemplateDelegate> {
  const known = Handlebars.partials[path] as Handlebars.TemplateDelegate | undefined;
  if (known) return known;
  if (fetched.has(path))
    fault(`Foundry would fetch ${path} over the socket again. Load a named partial once.`);
  const loading = underWay.get(path) ?? compile(path);
  underWay.set(path, loading);
  const template = await loading.finally(() => underWay.delete(path));
  fetched.add(path);
  Handlebars.registerPartial(id, template);
  return template;
}

export function loadTemplates(
  paths: string[] | Record<string, string>,
): Promise<Handlebars.TemplateDelegate[]> {
  const entries = Object.entries(paths);
  return Promise.all(entries.map(([id, path]) => getTemplate(path, Array.isArray(paths) ? path : id)));
}

export async function renderTemplate(path: string, data: Data = {}): Promise<string> {
  const template = await getTemplate(path);
  return template(data, { allowProtoMethodsByDefault: true, allowProtoPropertiesByDefault: true });
}
