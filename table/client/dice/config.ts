// Follows CONFIG.Dice in client/config.d.mts. index.ts fills in the classes.
import { randomUniform } from "./chance.ts";
import type { Roll } from "./roll.ts";
import type { RollTerm } from "./terms/term.ts";

type TermClass = new (data: never) => RollTerm;

const denominations = ["d4", "d6", "d8", "d10", "d12", "d20", "d100"];

export const diceConfig = {
  rolls: [] as (typeof Roll)[],
  types: [] as TermClass[],
  terms: {} as Record<string, TermClass>,
  termTypes: {} as Record<string, TermClass>,
  randomUniform,
  fulfillment: {
    dice: Object.fromEntries(
      denominations.map((label) => [label, { label, icon: '<i class="fa-solid fa-dice"></i>' }]),
    ),
    methods: {
      mersenne: { label: "Digital roll", interactive: false },
      manual: { label: "Manual input", interactive: true },
    },
    defaultMethod: "",
  },
};
