#pragma once

#include <string>

namespace tickarc::frontend {

/// A plot's title or label. Each phrase between commas and colons is translated whole or left as it
/// is, so that a weapon's or a file's name is safe.
std::string in_japanese(const std::string& text);

}  // namespace tickarc::frontend
