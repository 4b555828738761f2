/** Follows client/documents/scene.d.mts. */
import type { EmbeddedCollection } from "../../common/embedded-collection.ts";
import { createGrid } from "../../common/grid/index.ts";
import { refuse } from "../../common/strict.ts";
import { asData, type Data } from "../../common/utils/index.ts";
import { canvas } from "../board/canvas.ts";
import { game } from "../core/globals.ts";
import { ClientDocument } from "./client-document.ts";
import type { Folder, TokenDocument, User } from "./index.ts";

type Dimensions = Record<
  "width" | "height" | "sceneX" | "sceneY" | "sceneWidth" | "sceneHeight" | "size" | "distance",
  number
>;

export class Scene extends ClientDocument {
  static override documentName = "Scene";
  declare name: string;
  declare active: boolean;
  declare width: number;
  declare height: number;
  declare padding: number;
  declare sort: number;
  declare folder: Folder | null;
  declare background: { src: string | null };
  declare initial: Record<"x" | "y" | "scale", number | null>;
  declare backgroundColor: unknown;
  declare grid: ReturnType<typeof createGrid>;
  declare dimensions: Dimensions;
  declare tokens: EmbeddedCollection<TokenDocument>;

  get isView(): boolean {
    return canvas.scene?.id === this.id;
  }

  override prepareBaseData(): void {
    const source: Data = {
      ...asData(this._source.grid),
      diagonals: game.settings.get("core", "gridDiagonals"),
    };
    this.grid = createGrid(source as never);
    const { size, distance } = this.grid;
    const margin = (length: number): number => Math.ceil((length * this.padding) / size) * size;
    const [sceneX, sceneY] = [margin(this.width), margin(this.height)];
    const outer = { width: this.width + 2 * sceneX, height: this.height + 2 * sceneY };
    this.dimensions = {
      ...outer,
      sceneX,
      sceneY,
      sceneWidth: this.width,
      sceneHeight: this.height,
      size,
      distance,
    };
  }

  activate(): Promise<this | undefined> {
    return this.update({ active: true });
  }

  async view(): Promise<this> {
    await canvas.draw(this as never);
    return this;
  }

  /** A world's first scene is activated for it. */
  override async _preCreate(data: Data, options: Data, user: User): Promise<boolean | void> {
    if (!("active" in data) && !this.pack && !game.scenes.active) this.updateSource({ active: true });
    return super._preCreate(data, options, user);
  }

  override _onCreate(data: Data, options: Data, userId: string): void {
    if (this.active && !this.pack) deactivateOthers(this);
    super._onCreate(data, options, userId);
  }

  override _onUpdate(changes: Data, options: Data, userId: string): void {
    if (changes.active === true && !this.pack) deactivateOthers(this);
    super._onUpdate(changes, options, userId);
  }
}

/** The server has done the same to its own copy. */
function deactivateOthers(scene: Scene): void {
  for (const other of game.scenes) if (other !== scene && other.active) other.updateSource({ active: false });
}

refuse(Scene.prototype, "Scene", [
  "walls",
  "lights",
  "notes",
  "tiles",
  "drawings",
  "regions",
  "sounds",
  "templates",
  "thumbnail",
  "createThumbnail",
]);
