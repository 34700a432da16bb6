#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <numbers>
#include <numeric>
#include <utility>
#include <vector>

#include <tickarc/probability/detail/quadrature/hit_field.hpp>

// Finds where parallel lines through a hit field cross its bounds. All lines advance in step, so
// that each round is one batch of trajectories; a library's root finder asks for one at a time.
namespace tickarc::detail {

/// Parallel lines: pitch varies along them and speed across, or the reverse.
struct line_family {
  const hit_field* field;
  bool along_pitch;

  [[nodiscard]] const field_axis& along() const noexcept {
    return along_pitch ? field->pitch : field->speed;
  }
  [[nodiscard]] line_family crosswise() const noexcept { return {field, !along_pitch}; }
  void ask(const field_function& f, const column& along, const column& across,
           column& results) const {
    f(along_pitch ? along : across, along_pitch ? across : along, results);
  }
};

struct edge {
  std::size_t line;
  double where;
  int step;      ///< How many bounds the miss rises through: 1 or -1, or any number at a jump.
  bool plateau;  ///< The bound is the plateau's, where the chance is smooth.
};

struct line_edges {
  std::vector<int> first_band;  ///< For each line, how many bounds its start lies above.
  std::vector<edge> edges;      ///< By line, then by position.
};

class edge_finder {
 public:
  /// `precision` is the share of an edge's distance from the centre by which it may be off.
  /// A spread is dense only near its centre, so that is also about the probability misplaced.
  /// A jump of the flight is an edge where it changes the chance, or with `every_jump` anywhere.
  edge_finder(line_family lines, const column& across, double precision, bool every_jump = false)
      : lines_(lines), across_(&across), precision_(precision), every_jump_(every_jump) {
    bounds_.fill(unknown);
    std::ranges::copy(lines.field->bounds.values, bounds_.begin());
  }

  [[nodiscard]] line_edges find(const column& scan) {
    // Neighbouring lines fly alike, so they share batches.
    const std::size_t lines = across_->size();
    for (column* each : {&where_, &line_at_}) each->reserve(lines * scan.size());
    for (const double x : scan) {
      where_.insert(where_.end(), lines, x);
      line_at_.insert(line_at_.end(), across_->begin(), across_->end());
    }
    lines_.ask(lines_.field->miss, where_, line_at_, answers_);
    found_.first_band.reserve(lines);
    found_.edges.reserve(3 * lines);
    brackets_.reserve(3 * lines);
    doubtful_.reserve(2 * lines);
    for (std::size_t line = 0; line < lines; ++line) {
      found_.first_band.push_back(band(answers_[line]));
    }
    for (std::size_t i = 1; i < scan.size(); ++i) examine_cells(scan, i);
    while (!doubtful_.empty() || !brackets_.empty()) advance();
    sort_edges();
    return std::move(found_);
  }

 private:
  static constexpr double unknown = 1e300;  // The change past either end of a scan.
  static constexpr int most_rounds = 60;    // Bisection alone exhausts a double in 53.
  static constexpr int max_halvings = 40;  // A cell of a degree is then near a double's resolution.

  /// The floor of a V lies less than one cell's change below its higher sample. The half more is
  /// for sides that steepen towards it, as where a shot lands short.
  static constexpr double valley_depth = 1.5;

  /// Where every sample misses, a valley that is passed over loses a whole strip. Past a target, a
  /// falling shot's miss levels off: slopes beside the floor of 2.5 times the next cell's are seen.
  static constexpr double sure_depth = 2;

  /// A cell that spans this many half-widths of the target can hold several strips of hits,
  /// whatever its neighbours' slopes say.
  static constexpr double thin = 3;
  /// Near the vertical, a gap between two strips has been found in a cell of one half-width.
  static constexpr double thin_when_steep = 0.25;

  /// A neighbour whose change is within this share of the greatest may be the shelf beside a
  /// valley, as where a speed is capped, whichever way it slopes.
  static constexpr double flat = 0.2;

  /// A smooth miss changes across a cell by something between its neighbours' changes, or nearly
  /// so. A cell is searched for a jump if it is outside them by this share. See docs/quadrature.md.
  static constexpr double least_jump = 0.02;

  /// Interpolation leaves an error far below its last move, and bisection does not. So bisection
  /// goes on to this share of the precision.
  static constexpr double bisected = 0.1;

  struct sample {
    double x;
    double miss;
  };

  /// Two neighbouring samples, and the change in the miss over the same width to either side.
  struct cell {
    std::size_t line;
    sample left;
    sample right;
    double before;
    double after;
    int halvings;
  };

  /// Chandrupatla's method, with the bound taken off the miss. The root is between the first two.
  struct bracket {
    edge result;  // `where` is the next guess.
    sample newest;
    sample opposite;
    double bound;
    int rounds;
  };

  [[nodiscard]] int band(double miss) const noexcept {
    int count = 0;
    for (const double bound : bounds_) count += miss > bound ? 1 : 0;
    return count;
  }

  [[nodiscard]] bool target_moves() const noexcept { return lines_.field->bounds.outline == 0; }

  static double size(double change) noexcept { return change == unknown ? 0 : std::abs(change); }

  static double greatest_change(const cell& part) noexcept {
    return (std::max)(
        {std::abs(part.right.miss - part.left.miss), size(part.before), size(part.after)});
  }

  /// How much a straight shot's miss changes across a cell of pitches, which is about the most that
  /// any does. It is 0 for a cell too narrow beside the target to mislead its neighbours.
  [[nodiscard]] double straight_change(const cell& part) const noexcept {
    const double outline = lines_.field->bounds.outline;
    if (!lines_.along_pitch || outline == 0) return 0;
    // The miss is an angle over the ground, so it goes as the pitch over its cosine, which is near
    // enough to the angle from the vertical. There a lob's rise and fall lie side by side.
    const double run =
        clamped(std::abs(std::numbers::pi - std::abs(part.left.x + part.right.x)) / 2, 1e-9, 1.0);
    const double level = (part.right.x - part.left.x) * (std::numbers::sqrt2 / 2);
    // Yaws that only graze the target see a narrower one. The floor bounds the work.
    const double half_width = greater(highest_, outline / 8);
    return level > greater(thin * run, thin_when_steep) * half_width * run ? level / run : 0;
  }

  /// Whether a valley or a ridge in the cell could cross a bound unseen, at its neighbours' slopes.
  [[nodiscard]] bool may_hide_edges(const cell& part) const noexcept {
    const auto [low, high] = std::minmax(part.left.miss, part.right.miss);
    const double change = greatest_change(part);
    if (change > thin * highest_ && low - change < highest_) return true;
    if (const double way = straight_change(part);
        way > 0 && band((low + high - way) / 2) != band((low + high + way) / 2)) {
      return true;
    }
    // Near the apex of a lob, the valleys of its rise and its fall lie side by side, and the slopes
    // around one, or around the ridge between them, need not turn. So where the chance is taken to
    // be constant, the way to a bound and back must be longer than the greatest change.
    if (low > highest_ && low + high - 2 * highest_ < change) return true;
    if (high < bounds_[0] && 2 * bounds_[0] - low - high < change) return true;
    // At a moving target it may be constant right up to the last bound.
    if (target_moves() && high < highest_ && 2 * highest_ - low - high < sure_depth * change) {
      return true;
    }
    const auto turns = [&](double sign) {
      return (part.before == unknown || sign * part.before <= flat * change) &&
             (part.after == unknown || sign * part.after >= -flat * change);
    };
    const bool valley = turns(1);
    const bool ridge = turns(-1);
    if (!valley && !ridge) return false;
    if (valley && low > highest_) {
      // Over a flat end the miss levels off at the outline, and says nothing of the notch within.
      const double outline = lines_.field->bounds.outline;
      const double reach = high + change > outline ? outline : 0;
      // At the end of a scan, no neighbour shows how steep the valley's other side is.
      const double depth = sure_depth * (part.before == unknown || part.after == unknown ? 2 : 1);
      return low - depth * change <= greater(reach, highest_);
    }
    const double swing = valley_depth * change;
    return (valley && band(high - swing) != band(low)) ||
           (ridge && band(low + swing) != band(high));
  }

  [[nodiscard]] bool may_jump(const cell& part) const noexcept {
    const double own = part.right.miss - part.left.miss;
    const double before = part.before == unknown ? part.after : part.before;
    const double after = part.after == unknown ? before : part.after;
    const double jump = std::abs(own - clamped(own, lesser(before, after), greater(before, after)));
    const double change = greatest_change(part);
    const auto [low, high] = std::minmax(part.left.miss, part.right.miss);
    // The second term is the rounding of a miss, which is the root of a difference.
    if (jump <= least_jump * change + 1e-9 * std::abs(high) + 1e-12) return false;
    // A moving target's squared miss is found only to the precision, so a level one is all steps.
    if (target_moves() && 4 * jump * high <= precision_ * highest_ * highest_) return false;
    return every_jump_ || (low - change <= highest_ && high + change > bounds_[0]);
  }

  void examine(const cell& part) {
    const bool jumps = !lines_.field->steady && may_jump(part);
    if (jumps || may_hide_edges(part)) {
      const double middle = (part.left.x + part.right.x) / 2;
      const double least_width = bisected * precision_ * std::abs(middle - lines_.along().center);
      if (part.halvings < max_halvings && part.right.x - part.left.x > least_width) {
        doubtful_.push_back(part);
        return;
      }
      if (jumps) {
        found_.edges.push_back(
            {part.line, middle, band(part.right.miss) - band(part.left.miss), false});
        return;
      }
    }
    const int from = band(part.left.miss);
    const int to = band(part.right.miss);
    for (int i = (std::min)(from, to); i < (std::max)(from, to); ++i) {
      const double bound = bounds_[static_cast<std::size_t>(i)];
      const sample left{part.left.x, part.left.miss - bound};
      const sample right{part.right.x, part.right.miss - bound};
      // Kept off the ends, where a guess would tell nothing new.
      const double share = clamped(left.miss / (left.miss - right.miss), 0.01, 0.99);
      const edge guess{part.line, left.x + share * (right.x - left.x), to > from ? 1 : -1,
                       i == 0 && lines_.field->bounds.starts_with_plateau};
      brackets_.push_back({guess, left, right, bound, 0});
    }
  }

  /// The scan's cell that ends at `i`, on every line in turn, since neighbours take the same
  /// branches.
  TICKARC_DETAIL_FLAT void examine_cells(const column& scan, std::size_t i) {
    const std::size_t lines = across_->size();
    const bool first = i == 1;
    const bool last = i + 1 == scan.size();
    const double width = scan[i] - scan[i - 1];
    const double from_before = first ? 0 : width / (scan[i - 1] - scan[i - 2]);
    const double from_after = last ? 0 : width / (scan[i + 1] - scan[i]);
    for (std::size_t line = 0; line < lines; ++line) {
      const auto miss = [&](std::size_t at) { return answers_[at * lines + line]; };
      examine({line,
               {scan[i - 1], miss(i - 1)},
               {scan[i], miss(i)},
               first ? unknown : (miss(i - 1) - miss(i - 2)) * from_before,
               last ? unknown : (miss(i + 1) - miss(i)) * from_after,
               0});
    }
  }

  /// Takes the miss at the last guess and makes the next. True once that is good enough.
  [[nodiscard]] bool narrow(bracket& root, double miss) const noexcept {
    const sample a{root.result.where, miss - root.bound};
    sample c = root.newest;
    if ((a.miss > 0) != (c.miss > 0)) std::swap(c, root.opposite);
    root.newest = a;
    const sample b = root.opposite;

    const double place = (a.x - b.x) / (c.x - b.x);
    const double height = (a.miss - b.miss) / (c.miss - b.miss);
    const bool smooth = height * height < place && (1 - height) * (1 - height) < 1 - place;
    const double share = smooth ? a.miss / (b.miss - c.miss) *
                                      (c.miss / (b.miss - a.miss) -
                                       (c.x - a.x) / (b.x - a.x) * b.miss / (c.miss - a.miss))
                                : 0.5;
    const double move = share * (b.x - a.x);
    root.result.where = a.x + move;

    // Past the plateau the chance falls with the square of the distance, so an edge that is
    // off by e misplaces about e^3.
    const double allowed = smooth && root.result.plateau ? loose_precision_ : precision_;
    const double scale = std::abs(a.x - lines_.along().center);
    return std::abs(move) <= (smooth ? 1 : bisected) * allowed * scale ||
           ++root.rounds == most_rounds;
  }

  void advance() {
    for (column* each : {&where_, &line_at_}) each->resize(brackets_.size() + doubtful_.size());
    std::size_t next = 0;
    const auto ask = [&](std::size_t line, double x) {
      where_[next] = x;
      line_at_[next++] = (*across_)[line];
    };
    for (const bracket& root : brackets_) ask(root.result.line, root.result.where);
    for (const cell& part : doubtful_) ask(part.line, (part.left.x + part.right.x) / 2);
    lines_.ask(lines_.field->miss, where_, line_at_, answers_);

    next = 0;
    std::size_t open = 0;
    for (bracket& root : brackets_) {
      if (narrow(root, answers_[next++])) {
        found_.edges.push_back(root.result);
      } else {
        brackets_[open++] = root;
      }
    }
    brackets_.resize(open);

    const auto halve = [](double change) { return change == unknown ? unknown : change / 2; };
    halved_.swap(doubtful_);
    doubtful_.clear();
    for (const cell& part : halved_) {
      const sample middle{where_[next], answers_[next]};
      ++next;
      examine({part.line, part.left, middle, halve(part.before), part.right.miss - middle.miss,
               part.halvings + 1});
      examine({part.line, middle, part.right, middle.miss - part.left.miss, halve(part.after),
               part.halvings + 1});
    }
  }

  /// Dealt out by line, each has only a few to be inserted among. They come in no order, and
  /// std::sort took over a hundredth of an answer's time.
  void sort_edges() {
    std::vector<std::size_t> next(across_->size() + 1);
    for (const edge& one : found_.edges) ++next[one.line + 1];
    std::partial_sum(next.begin(), next.end(), next.begin());
    std::vector<edge> sorted(found_.edges.size(), edge{across_->size(), 0, 0, false});
    for (const edge& one : found_.edges) {
      std::size_t at = next[one.line]++;
      for (; at > 0 && sorted[at - 1].line == one.line && sorted[at - 1].where > one.where; --at) {
        sorted[at] = sorted[at - 1];
      }
      sorted[at] = one;
    }
    found_.edges.swap(sorted);
  }

  line_family lines_;
  const column* across_;
  double precision_;
  bool every_jump_;
  std::array<double, miss_bounds::most> bounds_{};  // Padded, for a count with no loop.
  double highest_ = lines_.field->bounds.values.back();
  double loose_precision_ = 0.2 * std::cbrt(precision_);
  column where_;
  column line_at_;
  column answers_;
  std::vector<cell> doubtful_;
  std::vector<cell> halved_;
  std::vector<bracket> brackets_;
  line_edges found_;
};

}  // namespace tickarc::detail
