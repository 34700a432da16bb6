#include "substeps.hpp"

// [suite]
#include <tickarc/collision/conformance.hpp>

int main() { return tickarc::conforms(substeps{}) ? 0 : 1; }
// [/suite]
