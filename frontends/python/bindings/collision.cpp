#include <nanobind/ndarray.h>

#include <algorithm>
#include <cstddef>
#include <functional>
#include <limits>
#include <span>
#include <stdexcept>

#include <tickarc/collision/batch.hpp>
#include <tickarc/collision/sweep.hpp>

#include "python/bindings/bindings.hpp"

namespace tickarc::python {
namespace {

template <class T, nb::ssize_t... Sizes>
using array_of = nb::ndarray<T, nb::numpy, nb::shape<Sizes...>, nb::c_contig, nb::device::cpu>;

using sphere_rows = array_of<const double, -1, 7>;

constexpr double no_contact = std::numeric_limits<double>::quiet_NaN();

/// A row has the layout of a moving_sphere, so the library reads NumPy's own memory.
std::span<const moving_sphere> spheres_of(const sphere_rows& rows) {
  static_assert(sizeof(moving_sphere) == 7 * sizeof(double) &&
                offsetof(moving_sphere, to) == 3 * sizeof(double) &&
                offsetof(moving_sphere, radius) == 6 * sizeof(double));
  return {reinterpret_cast<const moving_sphere*>(rows.data()), rows.shape(0)};
}

template <class Shape>
void sweep_rows(const Shape& shape, const sphere_rows& rows, const array_of<double, -1>& out) {
  const auto balls = spheres_of(rows);
  detail::require_fraction_count(out.size(), balls.size());
  using batch = detail::batch_sweep<native_lane<double>, Shape, continuous, double>;
  batch{balls, shape, {out.data(), out.size()}, {}}.run();
}

template <class Shape>
void contact_rows(const Shape& shape, const sphere_rows& rows, const array_of<double, -1, 5>& out) {
  const auto balls = spheres_of(rows);
  detail::require_fraction_count(out.shape(0), balls.size());
  for (std::size_t i = 0; i < balls.size(); ++i) {
    std::array<double, 5> row{no_contact, no_contact, no_contact, no_contact, -1};
    try {
      if (const auto hit = sweep(balls[i], shape)) {
        const auto [x, y, z] = hit->normal;
        row = {hit->fraction, x, y, z, static_cast<double>(hit->feature)};
      }
    } catch (const std::invalid_argument&) {
      detail::sweep_at(i, balls[i], shape, continuous{});  // Its message has the row's number.
      throw;
    }
    std::ranges::copy(row, out.data() + i * row.size());
  }
}

/// A checked shape of any kind.
struct swept_shape {
  std::function<void(const sphere_rows&, const array_of<double, -1>&)> fractions;
  std::function<void(const sphere_rows&, const array_of<double, -1, 5>&)> contacts;

  template <class Shape>
  static swept_shape of(const Shape& shape) {
    detail::validate(shape);
    return {std::bind_front(sweep_rows<Shape>, shape), std::bind_front(contact_rows<Shape>, shape)};
  }
};

template <class Shape>
swept_shape upright_shape(const triple& base, double radius, double height) {
  return swept_shape::of(Shape{vector_of(base), radius, height});
}

template <class Shape>
swept_shape tilted_shape(const triple& from, const triple& to, double radius) {
  return swept_shape::of(Shape{vector_of(from), vector_of(to), radius});
}

}  // namespace

void bind_collision(nb::module_& core) {
  const nb::call_guard<gil_released> released;
  nb::class_<swept_shape>(core, "Shape")
      .def(
          "fractions",
          [](const swept_shape& shape, const sphere_rows& rows, const array_of<double, -1>& out) {
            shape.fractions(rows, out);
          },
          nb::arg("spheres").noconvert(), nb::arg("out").noconvert(), released)
      .def(
          "contacts",
          [](const swept_shape& shape, const sphere_rows& rows,
             const array_of<double, -1, 5>& out) { shape.contacts(rows, out); },
          nb::arg("spheres").noconvert(), nb::arg("out").noconvert(), released);
  core.def("sphere", [](const triple& center, double radius) {
    return swept_shape::of(sphere{vector_of(center), radius});
  });
  core.def(
      "box", [](const triple& center, const triple& size, double yaw, double pitch, double roll) {
        return swept_shape::of(
            box{vector_of(center), vector_of(size), degrees(yaw), degrees(pitch), degrees(roll)});
      });
  core.def("cylinder", upright_shape<cylinder>);
  core.def("capsule", upright_shape<capsule>);
  core.def("tilted_cylinder", tilted_shape<tilted_cylinder>);
  core.def("tilted_capsule", tilted_shape<tilted_capsule>);
}

}  // namespace tickarc::python
