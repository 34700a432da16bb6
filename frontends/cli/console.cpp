#include "cli/console.hpp"

#include <cerrno>
#include <cstddef>
#include <cstdio>
#include <mutex>
#include <system_error>
#include <utility>

#include "cli/platform.hpp"
#include "common/text.hpp"

namespace tickarc::cli {
namespace {

std::mutex console_mutex;
bool status_is_drawn = false;
bool line_is_open = false;

/// Bytes that stdio holds before it writes them unasked, wherever in a row that falls.
constexpr std::size_t buffer_size = 4096;
std::size_t unwritten = 0;
int output_error = 0;  // The errno of a flush that could not throw.

// When standard error itself fails there is nowhere left to say so.
void print_aside(const std::string& text) { std::fputs(text.c_str(), stderr); }

/// Locks the console, and leaves no status on it.
std::unique_lock<std::mutex> clear_console() {
  std::unique_lock lock(console_mutex);
  if (std::exchange(status_is_drawn, false)) std::fputs("\x1b[K", stderr);
  return lock;
}

[[noreturn]] void output_failed() {
  throw std::system_error(output_error != 0 ? output_error : errno, std::generic_category(),
                          "cannot write the output");
}

}  // namespace

void print(std::string_view text) {
  const auto lock = clear_console();
  line_is_open = !text.ends_with('\n');
  // So a run that is killed leaves whole rows, and no number cut short.
  if (unwritten += text.size(); unwritten >= buffer_size) {
    if (std::fflush(stdout) != 0) output_failed();
    unwritten = text.size();
  }
  if (std::fwrite(text.data(), 1, text.size(), stdout) != text.size()) output_failed();
}

void flush_output() {
  const auto lock = clear_console();
  if (std::fflush(stdout) != 0 || std::ferror(stdout) != 0) output_failed();
}

void report(const std::string& message) {
  const auto lock = clear_console();
  // This keeps the order where both streams go to one place.
  if (std::fflush(stdout) != 0) output_error = errno;
  print_aside("tickarc: " + frontend::one_line(message) + "\n");
}

void show_status(const std::string& text) {
  const std::scoped_lock lock(console_mutex);
  if (line_is_open && is_terminal(1)) return;  // It would overwrite a row.
  // The cursor goes back, so that a program further down a pipeline writes over the status.
  print_aside(frontend::one_line(text) + "\x1b[K\r");
  status_is_drawn = true;
}

void erase_status() { clear_console(); }

}  // namespace tickarc::cli
