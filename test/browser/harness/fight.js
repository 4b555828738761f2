import { beforeAll, beforeEach } from "vitest";
import { emptyTable } from "./empty.js";
import { describeTable } from "./index.js";

export * from "./moves.js";

/** Like `describeTable`, but the users' tabs stay open and only the world is emptied between tests. The first user is the GM. */
export function describeFight(name, users, define) {
  describeTable(
    name,
    (table) => {
      const seats = {};
      beforeAll(async () => {
        for (const client of await table.joinAll(...users)) seats[client.user] = client;
      });
      beforeEach(() => emptyTable(...users.map((user) => seats[user])));
      define(seats, table);
    },
    { shared: true },
  );
}
