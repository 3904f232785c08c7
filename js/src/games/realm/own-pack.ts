import { storedPack } from "../../packs/stored-pack";

export const ownPack = storedPack("lore-widgets:pack:arthurs-realm");
