import { Emblems } from "../kit/icon";
import { useTrait, widget } from "../kit/kernel";
import { Editor, useChanges } from "../packs/editor";

export default widget(() => (
  <Emblems.Provider value={useTrait("_emblems")}>
    <Editor {...useChanges()} whereKept="They last as long as the kernel: download them to keep." />
  </Emblems.Provider>
));
