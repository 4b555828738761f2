import { h, icon } from "../applications/dom.ts";

interface Seat {
  name: string;
  role: number;
  active?: boolean;
}

const ROLES = ["No access", "Player", "Trusted player", "Assistant GM", "Game master"];
const ASSISTANT = 3;

export const DISCLAIMER = "This is not Foundry VTT. It is a small stand-in for trying the system.";

export function showJoinScreen(users: Seat[]): void {
  const seats = users.map(({ name, role, active }) => {
    const about = h("small", {}, ROLES[role], active && " · at the table");
    const href = `/?${new URLSearchParams({ user: name }).toString()}`;
    return h(
      "li",
      {},
      h("a", { href }, icon(role >= ASSISTANT ? "fa-crown" : "fa-user"), h("b", {}, name), about),
    );
  });
  document.body.append(
    h(
      "main",
      { class: "join-screen" },
      h("h1", {}, "Practice table"),
      h("p", {}, "Choose a seat. Open a second tab to play as someone else."),
      h("ul", { "aria-label": "Join as" }, ...seats),
      h("p", { class: "hint" }, DISCLAIMER),
    ),
  );
}
