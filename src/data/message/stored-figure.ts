import { text, toggle, type DataOf } from "../fields.ts";

/** Someone on a card, as they were when it was rolled. An `actor` left blank is a target that was only described. */
export const storedFigureSchema = () => ({
  actor: text(),
  token: text(),
  name: text(),
  img: text(),
  /** Players who don't own it may not read its name. */
  nameless: toggle(),
  /** Players had no way to know that it was there. */
  unseen: toggle(),
});
export type StoredFigure = DataOf<typeof storedFigureSchema>;
