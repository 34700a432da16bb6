#include <Eigen/Core>
#include <array>
#include <glm/vec2.hpp>
#include <glm/vec3.hpp>
#include <glm/vec4.hpp>

#include <tickarc/collision/sweep.hpp>

#include "support/catch.hpp"

using namespace tickarc;

static_assert(!point<glm::vec2> && !point<glm::vec4> && !point<Eigen::Vector4d> &&
              !point<Eigen::VectorXd> && !point<std::array<double, 2>> && !point<double>);

TEMPLATE_TEST_CASE("other libraries' points go in and come out", "", glm::vec3, glm::dvec3,
                   Eigen::Vector3f, Eigen::Vector3d, (std::array<float, 3>), (std::array<int, 3>)) {
  const auto hit = sweep(moving_sphere(TestType{1, -2, 3}, TestType{1, 6, 3}, 1),
                         sphere{point_cast<vec3>(TestType{1, 2, 3}), 1});
  REQUIRE(hit);
  CHECK(hit->fraction == 0.25);
  CHECK(point_cast<TestType>(hit->normal) == TestType{0, -1, 0});
  CHECK(from_y_up(TestType{1, 2, 3}) == vec3{1, -3, 2});
  CHECK(to_y_up<TestType>(vec3{1, -3, 2}) == TestType{1, 2, 3});
}

TEST_CASE("an Eigen expression is a point") {
  const Eigen::Vector3d from(1, 2, 3);
  CHECK(moving_sphere(from, from + 2 * from, 1).to == vec3{3, 6, 9});
}
