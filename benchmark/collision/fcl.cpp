#include <fcl/narrowphase/continuous_collision.h>

#include <memory>

#include "sweeps.hpp"

namespace tickarc::bench {

void add_fcl() {
  const auto placed = [](const vec3& p) {
    return fcl::Transform3d(Eigen::Translation3d(p.x, p.y, p.z));
  };
  const auto body = std::make_shared<fcl::Cylinderd>(player.radius, player.height);
  const vec3 middle = player.base + vec3{0, 0, player.height / 2};
  fcl::ContinuousCollisionRequestd request;
  request.ccd_motion_type = fcl::CCDM_TRANS;
  request.ccd_solver_type = fcl::CCDC_CONSERVATIVE_ADVANCEMENT;  // The default only samples.
  add_sweeps("fcl", [=](const moving_sphere& ball) -> std::optional<double> {
    const fcl::Sphered shape(ball.radius);
    fcl::ContinuousCollisionResultd result;
    fcl::continuousCollide(&shape, placed(ball.from), placed(ball.to), body.get(), placed(middle),
                           placed(middle), request, result);
    return result.is_collide ? std::optional(result.time_of_contact) : std::nullopt;
  });
}

}  // namespace tickarc::bench
