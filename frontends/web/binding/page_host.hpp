#pragma once

#include <cstddef>
#include <functional>
#include <istream>
#include <map>
#include <memory>
#include <nlohmann/json.hpp>
#include <string>
#include <vector>

#include "common/host.hpp"

namespace tickarc::web {

/// A host whose files are in memory, and whose result is JSON, as `Answer` in src/engine/types.ts.
class page_host final : public frontend::host {
 public:
  /// Bytes by path. The folders are those that the paths imply.
  using file_map = std::map<std::string, std::string>;
  /// Takes the steps done, and all the steps.
  using step_observer = std::function<void(std::size_t, std::size_t)>;

  page_host(file_map files, step_observer on_step);

  [[nodiscard]] const nlohmann::json& answer() const noexcept { return answer_; }

  std::istream& standard_input() override;
  std::unique_ptr<std::istream> open(const std::string& path) override;
  frontend::path_kind kind_of(const std::string& path) override;
  std::vector<std::string> list(const std::string& folder) override;

  void columns(const std::vector<frontend::column>& names) override;
  void row(const std::vector<frontend::cell>& cells) override;
  void note(const std::string& remark) override;
  void warning(const std::string& message) override;
  void draw(const frontend::plot& figure) override;
  void progress(const std::string& task, std::size_t done, std::size_t total) override;

 private:
  void translate(const std::string& english);

  file_map files_;
  step_observer on_step_;
  nlohmann::json answer_;
};

}  // namespace tickarc::web
