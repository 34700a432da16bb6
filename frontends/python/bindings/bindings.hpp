#pragma once

#include <nanobind/nanobind.h>
#include <nanobind/stl/array.h>
#include <nanobind/stl/map.h>
#include <nanobind/stl/optional.h>
#include <nanobind/stl/pair.h>
#include <nanobind/stl/string.h>
#include <nanobind/stl/string_view.h>
#include <nanobind/stl/tuple.h>
#include <nanobind/stl/vector.h>

#include <chrono>
#include <string_view>
#include <thread>
#include <tuple>

#include <tickarc/core/vec3.hpp>

// The private module tickarc._core. It takes and gives plain values; the package names them.
namespace tickarc::python {

namespace nb = nanobind;

using triple = std::tuple<double, double, double>;

inline vec3 vector_of(const triple& given) {
  return {std::get<0>(given), std::get<1>(given), std::get<2>(given)};
}
inline triple triple_of(const vec3& given) { return {given.x, given.y, given.z}; }

/// Names from files may be in any encoding.
inline nb::str decoded(std::string_view text) {
  PyObject* const made =
      PyUnicode_DecodeUTF8(text.data(), static_cast<Py_ssize_t>(text.size()), "replace");
  if (made == nullptr) throw nb::python_error();
  return nb::steal<nb::str>(made);
}

/// As nb::gil_scoped_release. But an interpreter that is exiting ends a daemon thread by unwinding
/// it from within this destructor, which would abort the process. The thread sleeps instead, as it
/// does from Python 3.14.
class gil_released {
 public:
  gil_released() = default;
  gil_released(const gil_released&) = delete;
  gil_released& operator=(const gil_released&) = delete;
  ~gil_released() {
    try {
      PyEval_RestoreThread(state_);
    } catch (...) {
      for (;;) std::this_thread::sleep_for(std::chrono::hours(1));
    }
  }

 private:
  PyThreadState* state_ = PyEval_SaveThread();
};

void bind_aiming(nb::module_& core);
void bind_collision(nb::module_& core);
void bind_recurrence(nb::module_& core);
void bind_requests(nb::module_& core);
void bind_tracking(nb::module_& core);

}  // namespace tickarc::python
