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

  /// For options that release 1.0.0 accepted, and scripts may therefore give. Each is named once.
  void warn_of(host& io, names idle, const std::string& when) {
    for (const char* name : idle) {
      if (given_.erase(name) > 0) io.warning(complaint(name, when));
    }
  }

  /// For newer ones. Throws usage_error.
  void refuse(names idle, const std::string& when) const {
    for (const char* name : idle) {
      if (given_.contains(name)) throw usage_error(complaint(name, when));
    }
  }

 private:
  static std::string complaint(const std::string& name, const std::string& when) {
    return name + " has no effect " + when;
  }

  std::set<std::string> given_;
};

}  // namespace tickarc::frontend
