import { DialogV2 } from "../api/dialog.ts";
import { closest, h } from "../dom.ts";
import { labelled } from "../fields.ts";
import { asText, type Data } from "../host.ts";

const SUGGESTIONS = [
  "mystery-man",
  "item-bag",
  "sword",
  "combat",
  "skull",
  "fire",
  "book",
  "coins",
  "pawprint",
];

/** Stands in for Foundry's file picker: type a path, or pick a core icon. */
export async function pickImage(current: string): Promise<string | null> {
  const choices = SUGGESTIONS.map((name) => {
    const path = `icons/svg/${name}.svg`;
    return h("button", { type: "button", "data-path": path }, h("img", { src: path, alt: name }));
  });
  const answer = (await DialogV2.input({
    window: { title: "Choose an image" },
    content: h(
      "div",
      {},
      h("div", { class: "image-choices" }, ...choices),
      labelled("Path", h("input", { type: "text", name: "path", value: current, autofocus: true })),
    ),
    ok: { label: "Select" },
    render: (_event, { element }) =>
      element.addEventListener("click", (event) => {
        const path = closest(event, "[data-path]")?.dataset.path;
        const input = element.querySelector("input");
        if (path && input) input.value = path;
      }),
  })) as Data | null;
  return answer && asText(answer.path);
}
