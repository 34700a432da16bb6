#include <tickarc/recurrence/inverse.hpp>

#include "python/bindings/bindings.hpp"
#include "python/bindings/motion_values.hpp"

namespace tickarc::python {

void bind_recurrence(nb::module_& core) {
  const auto define = [&core](const char* name, auto function) {
    core.def(name, function, nb::call_guard<gil_released>());
  };
  define("advance", [](const motion_values& body, int frames) {
    return values_of(tickarc::advance(motion_of(body), frames));
  });
  define("stopping_frame",
         [](const motion_values& body) { return stopping_frame(motion_of(body)); });
  define("stopping_distance",
         [](const motion_values& body) { return stopping_distance(motion_of(body)); });
  define("landing_frame", [](const motion_values& body) { return landing_frame(motion_of(body)); });
  define("apex", [](const motion_values& body) {
    const auto top = apex(motion_of(body));
    return top ? std::optional(std::pair{top->frame, top->position}) : std::nullopt;
  });
  define("first_frame_at", [](const motion_values& body, double position) {
    return first_frame_at(motion_of(body), position);
  });
  define("least_launch_speed", [](const motion_values& body, double distance, int frames) {
    return least_launch_speed(motion_of(body), {distance, frames});
  });
}

}  // namespace tickarc::python
