/** What bidding adds to the reference. */
import { readDocument } from "../../../shell/guide/index.js";

export default { sections: await readDocument(new URL("rules", import.meta.url)) };
