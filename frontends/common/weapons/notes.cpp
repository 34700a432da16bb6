#include "common/weapons/notes.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cstddef>

#include "common/weapons/situation.hpp"

namespace tickarc::frontend {
namespace {

struct class_note {
  const char* confidence;
  const char* limits;
};

/// In the order of weapon_class.
constexpr std::array<class_note, 12> class_notes{{
    {"high", "flight, spread and damage follow a reading of the game's code"},
    {"high",
     "a blast is measured to the body's surface, which is fitted; the bullet ends with its burst "
     "frame"},
    {"medium", "one centred reticle is assumed"},
    {"medium", "the spread is a community model"},
    {"high", "there is no spread, so without aim error a chance is 0 or 1"},
    {"medium", "damage and timing are firm, but reach runs 0.15 to 0.3 lines long"},
    {"medium", "the rings' phase and the pellets' spread of speeds are fitted; there is no canopy"},
    {"medium to low",
     "no published figure tests the fan of arrows; their delayed blasts count only with "
     "--delayed-blasts"},
    {"medium ahead; low off-centre",
     "damage by distance is firm, but the fan's layout is assumed; there is no rolling"},
    {"medium ahead; low off-centre", "damage by distance is firm, but the fan's layout is assumed"},
    {"wave high; blade low", "the blade's reach is a lower bound, and there is no lunge"},
    {"blast high; throw medium",
     "a bomb bursts where it first lands, with no roll or bounce, and a fuse finds the target "
     "where it was then"},
}};

const class_note& note_of(const splatoon3::weapon& gun) {
  return class_notes.at(static_cast<std::size_t>(gun.kind()));
}

void add_burst_notes(std::vector<std::string>& notes, const splatoon3::weapon& gun,
                     const weapon_options& options) {
  using enum splatoon3::weapon_class;
  const splatoon3::firing_state& state = options.situation.state;
  notes.emplace_back("The target does not heal, and every attack of a burst meets the same scene.");
  if (gun.kind() == splatling) {
    notes.emplace_back("Splatlings: the burst is one charge; its number of shots is unverified.");
  } else {
    notes.emplace_back(gun.kind() == bomb ? "One bomb is thrown."
                                          : "Fire stops after --burst-frames.");
  }
  if (std::ranges::any_of(gun.parameters(), [](const splatoon3::parameter& each) {
        return each.key == "WeaponParam.TripleShotSpanFrame" && each.value > 0;
      })) {
    notes.emplace_back("Nozzlenoses: the gap between bursts of three is unverified.");
  }
  if ((options.own.start == "swimming" || options.other.start == "swimming") &&
      !options.no_startup && !detail::weapons::weapon_access::knows_swim_startup(gun)) {
    notes.push_back(gun.name() +
                    ": no start-up from the swim form is known, so the standing one is used.");
  }
  if (gun.kind() == dualies) notes.emplace_back("Dualies: timing and damage are unverified.");
  for (const std::string& mode : gun.modes()) {
    if (mode == "held" && gun.mode() == mode) {
      notes.emplace_back("Mode held: the gap after the first shot is unverified.");
    }
    if (mode == "long") {
      notes.push_back(gun.name() +
                      ": the change from short to long range in a burst is not modelled.");
    }
    if (mode == "full-charge" && gun.mode() != mode && state.charge == 1) {
      notes.push_back(gun.name() +
                      ": the game fires a full charge faster; see --mode full-charge.");
    }
  }
}

}  // namespace

std::string confidence(const splatoon3::weapon& gun) { return note_of(gun).confidence; }

std::vector<std::string> model_notes(const splatoon3::weapon& gun, const weapon_options& options) {
  std::vector<std::string> notes{fmt::format("Confidence in the {} model: {}. Note that {}.",
                                             class_name(gun.kind()), confidence(gun),
                                             note_of(gun).limits)};
  if (gun.bounces()) {
    notes.push_back(gun.name() +
                    ": bubbles end where they first land, so each answer is a lower bound.");
  }
  if (gun.kind() == splatoon3::weapon_class::blaster && options.rule != "continuous") {
    notes.emplace_back("Blasts are left out under any --rule but continuous.");
  }
  if (const vec3& own = options.situation.state.velocity;
      (own.x != 0 || own.y != 0) && skill_of(options.own).aim_error > angle{}) {
    notes.emplace_back("Aim error does not turn the speed that a shot takes from its shooter.");
  }
  if (strafe_is_foreseen(options) && !options.aim.empty() && !options.fitted()) {
    notes.emplace_back(
        "A target that never turns is led perfectly, so strafing does not help it; see --skill.");
  }
  for (const std::string& mode : gun.modes()) {
    const bool in_air = mode == "jump" || mode == "vertical";
    if (in_air && options.own.jump && gun.mode() != mode) {
      notes.push_back(gun.name() +
                      ": a jump does not choose the attack made in the air; see --mode.");
    }
  }
  if (gun.kind() != splatoon3::weapon_class::splatling && options.situation.state.charge != 1) {
    notes.push_back(gun.name() + ": --charge is for splatlings; other charges are modes.");
  }
  if (gun.mode() == "full-charge" && options.situation.state.charge != 1) {
    notes.emplace_back("Mode full-charge takes no account of --charge.");
  }
  if (options.follows_burst) add_burst_notes(notes, gun, options);
  return notes;
}

}  // namespace tickarc::frontend
