#pragma once

#include <initializer_list>
#include <set>
#include <string>

#include "common/request.hpp"

namespace tickarc::frontend {

/// The options that a request gave, other than at their listed defaults. It answers for those that
/// can have no effect. `when` ends the sentence "--option has no effect".
class given_options {
 public:
  /// As a command line spells them.
  using names = std::initializer_list<const char*>;

  void add(const std::string& name) { given_.insert(name); }

  /// Each is named once.
  void warn_of(host& io, names idle, const std::string& when) {
    for (const char* name : idle) {
      if (given_.erase(name) > 0) io.warning(name + (" has no effect " + when));
    }
  }

 private:
  std::set<std::string> given_;
};

}  // namespace tickarc::frontend
