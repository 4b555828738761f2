/** Follows client/documents/collections. */
import { canvas } from "../board/canvas.ts";
import { game, type PlayDocument } from "../core/globals.ts";
import type { Actor, Item, Scene, User } from "./index.ts";
import { WorldCollection } from "./world-collection.ts";

export class Actors extends WorldCollection<Actor> {
  static override documentName = "Actor";
}

export class Items extends WorldCollection<Item> {
  static override documentName = "Item";
}

export class Users extends WorldCollection<User> {
  get current(): User {
    return game.user;
  }

  get players(): User[] {
    return this.filter((user) => !user.isGM);
  }

  get activeGM(): User | null {
    return this.getDesignatedUser((user) => user.active && user.isGM);
  }

  /** The same user on every page: the highest role, then the lowest id. */
  getDesignatedUser(condition: (user: User) => boolean): User | null {
    return this.filter(condition).sort((a, b) => b.role - a.role || (a.id < b.id ? -1 : 1))[0] ?? null;
  }
}

export class Scenes extends WorldCollection<Scene> {
  get active(): Scene | undefined {
    return this.find((scene) => scene.active);
  }

  get viewed(): Scene | undefined {
    return this.get(canvas.scene?.id);
  }

  get current(): Scene | undefined {
    return this.viewed ?? this.active;
  }
}

export class CombatEncounters extends WorldCollection<PlayDocument<"Combat">> {
  get combats(): PlayDocument<"Combat">[] {
    return this.filter(({ _source: { scene } }) => scene === null || scene === game.scenes.current?.id);
  }

  get active(): PlayDocument<"Combat"> | undefined {
    return this.combats.find(({ _source }) => _source.active);
  }

  get viewed(): PlayDocument<"Combat"> | null {
    return this.active ?? this.combats[0] ?? null;
  }
}

const CLASSES: Record<string, new (name: string) => object> = {
  Actor: Actors,
  Item: Items,
  User: Users,
  Scene: Scenes,
  Combat: CombatEncounters,
};

export function createWorldCollection(documentName: string): WorldCollection {
  return new (CLASSES[documentName] ?? WorldCollection)(documentName) as WorldCollection;
}
