#include <cstdint>
#include <new>

#include <tickarc/tracking/tracker.hpp>

#include "python/bindings/bindings.hpp"
#include "python/bindings/motion_values.hpp"

namespace tickarc::python {

// Each call takes microseconds, and keeps the GIL so that two threads cannot corrupt one tracker.
void bind_tracking(nb::module_& core) {
  nb::class_<tracker>(core, "Tracker")
      .def(
          "__init__",
          [](tracker* self, double resolution, int memory, std::optional<double> noise) {
            new (self) tracker({resolution, memory, noise});
          },
          nb::arg("resolution"), nb::arg("memory"), nb::arg("noise").none())
      .def("assume",
           [](tracker& self, const law_values& law, int axis) { self.assume(law_of(law), axis); })
      .def("observe",
           [](tracker& self, std::int64_t frame, const triple& position, const triple& velocity) {
             self.observe(frame, vector_of(position), vector_of(velocity));
           })
      .def("observe_at", [](tracker& self, double time,
                            const triple& position) { self.observe_at(time, vector_of(position)); })
      .def("noise", [](const tracker& self, int axis) { return self.noise(axis); })
      .def("fit",
           [](const tracker& self, int axis) {
             const law_fit found = self.fit(axis);
             return std::tuple{name(found.kind), values_of(found.motion), found.residual,
                               found.samples};
           })
      .def("forecast",
           [](const tracker& self, int frames, double probability) {
             const auto found = self.forecast(frames, probability);
             return found ? std::optional(std::tuple{
                                triple_of(found->position()), name(found->law()), found->radius(),
                                triple_of(found->margin()), found->calibrated()})
                          : std::nullopt;
           })
      .def("paths",
           [](const tracker& self, int frames, int most, int last) {
             std::vector<std::pair<double, std::vector<triple>>> all;
             for (const weighted_path& one : self.paths(frames, most)) {
               auto& places = all.emplace_back(one.weight, std::vector<triple>()).second;
               for (int frame = 0; frame <= last; ++frame)
                 places.push_back(triple_of(one.path(frame)));
             }
             return all;
           })
      .def("predict", [](const tracker& self, int frames) {
        const auto found = self.predict(frames);
        return found ? std::optional(std::pair{triple_of(found->position), name(found->law)})
                     : std::nullopt;
      });
}

}  // namespace tickarc::python
