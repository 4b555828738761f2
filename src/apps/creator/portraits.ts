import type { Portrait } from "../../constants.ts";

// Each path is written out in full, because the build draws only the pictures whose paths it finds in the source.
export const PORTRAITS: Portrait[] = [
  {
    img: "systems/pennetra/icons/swordwoman.2f6f9c.svg",
    token: "systems/pennetra/tokens/swordwoman.2f6f9c.svg",
  },
  {
    img: "systems/pennetra/icons/viking-head.9c4a22.svg",
    token: "systems/pennetra/tokens/viking-head.9c4a22.svg",
  },
  {
    img: "systems/pennetra/icons/woman-elf-face.3f7a45.svg",
    token: "systems/pennetra/tokens/woman-elf-face.3f7a45.svg",
  },
  {
    img: "systems/pennetra/icons/dwarf-face.8a6a2a.svg",
    token: "systems/pennetra/tokens/dwarf-face.8a6a2a.svg",
  },
  { img: "systems/pennetra/icons/cowled.5a4a96.svg", token: "systems/pennetra/tokens/cowled.5a4a96.svg" },
  { img: "systems/pennetra/icons/bowman.5d6b2a.svg", token: "systems/pennetra/tokens/bowman.5d6b2a.svg" },
  {
    img: "systems/pennetra/icons/black-knight-helm.8c2420.svg",
    token: "systems/pennetra/tokens/black-knight-helm.8c2420.svg",
  },
  {
    img: "systems/pennetra/icons/monk-face.2a7a78.svg",
    token: "systems/pennetra/tokens/monk-face.2a7a78.svg",
  },
  {
    img: "systems/pennetra/icons/barbarian.7a3558.svg",
    token: "systems/pennetra/tokens/barbarian.7a3558.svg",
  },
  {
    img: "systems/pennetra/icons/wizard-face.44549c.svg",
    token: "systems/pennetra/tokens/wizard-face.44549c.svg",
  },
];
