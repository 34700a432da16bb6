#include <tickarc/recurrence.hpp>

double position_after(const tickarc::motion& body, int frames) {
  return tickarc::advance(body, frames).position;
}
