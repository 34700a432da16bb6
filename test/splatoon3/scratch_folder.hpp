#pragma once

#include <filesystem>
#include <fstream>
#include <random>
#include <string>

namespace tickarc::test {

/// A new, empty folder that is removed with this object.
class scratch_folder {
 public:
  scratch_folder() { std::filesystem::create_directory(path_); }
  scratch_folder(const scratch_folder&) = delete;
  scratch_folder& operator=(const scratch_folder&) = delete;
  ~scratch_folder() {
    std::error_code ignored;
    std::filesystem::remove_all(path_, ignored);
  }

  [[nodiscard]] std::string path(const std::string& name = "") const {
    return (path_ / name).string();
  }

  /// Returns the file's path.
  std::string write(const std::string& name, const std::string& content) {
    std::ofstream(path(name), std::ios::binary) << content;
    return path(name);
  }

 private:
  std::filesystem::path path_ = std::filesystem::temp_directory_path() /
                                ("tickarc-" + std::to_string(std::random_device{}()));
};

}  // namespace tickarc::test
