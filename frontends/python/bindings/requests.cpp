#include <chrono>
#include <clocale>
#include <future>
#include <memory>
#include <thread>
#include <utility>

#include "common/request.hpp"
#include "python/bindings/bindings.hpp"
#include "python/bindings/recording_host.hpp"

namespace tickarc::python {
namespace {

using namespace nb::literals;

/// How soon Ctrl-C and progress are noticed: under the tenth of a second that people feel.
constexpr std::chrono::milliseconds poll_interval{50};

template <class T, class Convert>
nb::list list_of(const std::vector<T>& items, Convert convert) {
  nb::list converted;
  for (const T& item : items) converted.append(convert(item));
  return converted;
}

template <class T>
nb::bytes bytes_of(const std::vector<T>& items) {
  return nb::bytes(items.data(), items.size() * sizeof(T));
}

template <class... Items>
nb::object dict_of(Items&&... items) {
  return nb::handle(reinterpret_cast<PyObject*>(&PyDict_Type))(std::forward<Items>(items)...);
}

nb::object describe_option(const frontend::option_info& one) {
  return dict_of("name"_a = one.name, "positional"_a = one.positional,
                 "kind"_a = static_cast<int>(one.kind), "help"_a = decoded(one.help),
                 "default"_a = one.default_value, "form"_a = one.value_name,
                 "choices"_a = one.choices, "range"_a = one.range, "required"_a = one.required);
}

nb::object describe_subcommand(const frontend::subcommand_info& one) {
  return dict_of("name"_a = one.name, "summary"_a = decoded(one.summary),
                 "example"_a = decoded(one.example), "is_group"_a = one.is_group,
                 "options"_a = list_of(one.options, describe_option));
}

nb::object describe_column(const recorded_column& one) {
  nb::dict words;
  for (const auto& [word, number] : one.words) words[nb::int_(number)] = decoded(word);
  return dict_of("name"_a = decoded(one.heading.name), "unit"_a = decoded(one.heading.unit),
                 "rounding"_a = one.heading.rounding, "numbers"_a = bytes_of(one.numbers),
                 "has_fractions"_a = one.has_fractions, "is_yes_no"_a = one.heading.is_yes_no,
                 "words"_a = words, "word_numbers"_a = bytes_of(one.word_numbers));
}

nb::object describe_series(const frontend::series& one) {
  return dict_of("label"_a = decoded(one.label), "points"_a = bytes_of(one.points),
                 "style"_a = static_cast<int>(one.style), "colour"_a = one.colour);
}

nb::object describe_heat(const std::optional<frontend::heat_map>& heat) {
  if (!heat) return nb::none();
  return dict_of("label"_a = decoded(heat->label), "x"_a = heat->x, "y"_a = heat->y,
                 "values"_a = heat->values, "range"_a = heat->range,
                 "diverging"_a = heat->diverging);
}

nb::object describe_panel(const frontend::panel& one) {
  return dict_of("title"_a = decoded(one.title), "x_label"_a = decoded(one.x_label),
                 "y_label"_a = decoded(one.y_label),
                 "lines"_a = list_of(one.lines, describe_series), "x_range"_a = one.x_range,
                 "y_range"_a = one.y_range, "equal_axes"_a = one.equal_axes,
                 "heat"_a = describe_heat(one.heat), "x_names"_a = list_of(one.x_names, decoded),
                 "y_names"_a = list_of(one.y_names, decoded));
}

nb::object describe_result(const recording& result) {
  nb::object figure = nb::none();
  if (result.figure) {
    figure = dict_of("title"_a = decoded(result.figure->title),
                     "panels"_a = list_of(result.figure->panels, describe_panel));
  }
  return dict_of("columns"_a = list_of(result.columns, describe_column),
                 "notes"_a = list_of(result.notes, decoded),
                 "warnings"_a = list_of(result.warnings, decoded), "figure"_a = figure);
}

/// The request's numbers have decimal points, whatever locale the program has set.
void use_plain_locale_on_this_thread() {
#ifdef _WIN32
  _configthreadlocale(_ENABLE_PER_THREAD_LOCALE);
  std::setlocale(LC_ALL, "C");
#else
  static const locale_t plain = newlocale(LC_ALL_MASK, "C", nullptr);
  uselocale(plain);
#endif
}

bool finishes_soon(const std::future<void>& work) {
  const gil_released released;
  return work.wait_for(poll_interval) == std::future_status::ready;
}

// The run has a thread of its own, so that this one can serve Python's signals and progress. One
// that is waiting for a pipe cannot be stopped, and is left behind.
nb::object run_request(const std::string& subcommand,
                       const std::map<std::string, std::vector<nb::bytes>>& options,
                       const std::map<std::string, nb::bytes>& documents,
                       const nb::callable& on_step) {
  frontend::request asked{subcommand};
  for (const auto& [name, values] : options) {
    std::vector<std::string>& texts = asked.options[name];
    for (const nb::bytes& value : values) texts.emplace_back(value.c_str(), value.size());
  }
  std::map<std::string, std::string> files;
  for (const auto& [name, text] : documents) files[name].assign(text.c_str(), text.size());

  const auto host = std::make_shared<recording_host>(std::move(files));
  std::packaged_task<void()> task([asked = std::move(asked), host] {
    use_plain_locale_on_this_thread();
    host->run(asked);
  });
  std::future<void> work = task.get_future();
  std::thread(std::move(task)).detach();
  try {
    for (bool finished = false; !finished;) {
      finished = finishes_soon(work);
      if (PyErr_CheckSignals() != 0) throw nb::python_error();
      if (const auto step = host->take_step()) {
        const auto& [name, done, total] = *step;
        on_step(decoded(name), done, total);
      }
    }
  } catch (const nb::python_error&) {
    host->cancel();
    finishes_soon(work);
    throw;
  }
  work.get();
  return describe_result(host->result());
}

}  // namespace

void bind_requests(nb::module_& core) {
  core.def(
      "subcommands", [] { return list_of(frontend::subcommands(), describe_subcommand); },
      nb::sig("def subcommands() -> list[dict[str, typing.Any]]"));
  core.def("run", run_request,
           nb::sig("def run(subcommand: str, options: dict[str, list[bytes]], documents: dict[str, "
                   "bytes], on_step: collections.abc.Callable[[str, int, int], object], /) -> "
                   "dict[str, typing.Any]"));
}

}  // namespace tickarc::python
