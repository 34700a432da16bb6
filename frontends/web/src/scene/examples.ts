import bow from "../../../../examples/scenes/bow.json?raw";
import mortar from "../../../../examples/scenes/mortar.json?raw";
import rifle from "../../../../examples/scenes/rifle.json?raw";
import shotgun from "../../../../examples/scenes/shotgun.json?raw";

/** The schema's path holds only in the repository. */
const portable = (text: string) => text.replace(/^ *"\$schema".*\n/m, "");

export const examples = {
  bow: portable(bow),
  rifle: portable(rifle),
  shotgun: portable(shotgun),
  mortar: portable(mortar),
};
