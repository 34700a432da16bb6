#include <string>

#include <tickarc/collision/approximations.hpp>
#include <tickarc/games/splatoon3/player.hpp>
#include <tickarc/probability.hpp>

#include "probability/scenes.hpp"
#include "support/catch.hpp"
#include "support/table.hpp"

namespace tickarc::test {

TEST_CASE("every reference hit probability is met", "[data]") {
  for (const row& line : read_table("splatoon3/tables/hit-probability.csv")) {
    const std::string& file = line.text("file");
    const std::size_t start = std::string("v11.2.0/Weapon").size();
    const game_shot fired =
        splatoon3::weapon(file.substr(start, file.find(".game") - start), "11.2.0")
            .in_mode(line.text("mode"))
            .shot(degrees(line.number("aim_deg")), {.muzzle_height = line.number("muzzle_height")});
    const vec3 place{0, line.number("distance"), 0};
    const std::string& rule = line.text("rule");
    CAPTURE(file, rule, place.y, line.text("target"), line.text("strafe"));

    const auto check = [&](const auto& body, const auto& method) {
      const estimate found = hit_probability(fired, body, method);
      CHECK(found.converged);
      CHECK_THAT(found.value,
                 within(line.number("probability"), method.tolerance + line.number("uncertainty")));
    };
    const auto check_exactly = [&](const auto& body) {
      check(body, automatic{});
      check(body, automatic{.tolerance = 1e-6});
    };
    const cylinder drum = splatoon3::cylinder_player(place);
    if (line.number("strafe") != 0) {
      check(moving{splatoon3::standing_player(place), steady_path{{line.number("strafe"), 0, 0}}},
            automatic{});
    } else if (rule == "two-plane") {
      check(drum, automatic{.tolerance = 3e-4, .rule = two_plane{}});
    } else if (rule == "interpolated") {
      check(drum, automatic{.tolerance = 3e-4, .rule = interpolated{}});
    } else if (rule == "discrete") {
      check(drum, automatic{.tolerance = 3e-4, .rule = discrete{}});
    } else if (line.text("target") == "cylinder") {
      check_exactly(drum);
    } else if (line.text("target") == "swim") {
      check_exactly(splatoon3::swimming_player(place));
    } else {
      check_exactly(splatoon3::standing_player(place));
    }
  }
}

}  // namespace tickarc::test
