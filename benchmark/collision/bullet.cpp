#include <BulletCollision/CollisionShapes/btCylinderShape.h>
#include <BulletCollision/CollisionShapes/btSphereShape.h>
#include <BulletCollision/NarrowPhaseCollision/btSubSimplexConvexCast.h>
#include <BulletCollision/NarrowPhaseCollision/btVoronoiSimplexSolver.h>

#include <memory>

#include "sweeps.hpp"

namespace tickarc::bench {

// Bullet's fastest route: the cast itself, with no world and no broad phase.
void add_bullet() {
  const auto placed = [](const vec3& p) {
    return btTransform(btMatrix3x3::getIdentity(), btVector3(p.x, p.y, p.z));
  };
  const auto body = std::make_shared<btCylinderShapeZ>(
      btVector3(player.radius, player.radius, player.height / 2));
  body->setMargin(0);  // The default margin would round the rim.
  const btTransform stands = placed(player.base + vec3{0, 0, player.height / 2});
  add_sweeps("bullet", [=](const moving_sphere& ball) -> std::optional<double> {
    const btSphereShape shape(ball.radius);
    btVoronoiSimplexSolver solver;
    btConvexCast::CastResult result;
    const bool hit =
        btSubsimplexConvexCast(&shape, body.get(), &solver)
            .calcTimeOfImpact(placed(ball.from), placed(ball.to), stands, stands, result);
    return hit ? std::optional(result.m_fraction) : std::nullopt;
  });
}

}  // namespace tickarc::bench
