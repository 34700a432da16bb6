#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <memory>
#include <stdexcept>
#include <utility>

#include <tickarc/core/stop.hpp>
#include <tickarc/tracking.hpp>

#include "common/motion/motion.hpp"
#include "common/motion/trace_reader.hpp"
#include "common/plot.hpp"
#include "common/table.hpp"

namespace tickarc::frontend {
namespace {

struct predict_options {
  std::string path;
  int horizon = 1;
  double resolution = 0;
  std::optional<double> noise;
  std::optional<double> interval;
  trace_layout layout;
  std::optional<double> tolerance;
  std::string predictor = "tracker";
  std::optional<double> retention;
  std::optional<double> acceleration;
  bool summary = false;
  bool plot = false;
  std::optional<std::int64_t> plot_from;
};

/// What is shown for one row.
struct answer {
  std::optional<prediction> expected{};
  std::optional<position_forecast> region{};
};

/// Draws the first frames that it is given, so that memory stays bounded. Each axis has a panel.
class trace_plot {
 public:
  trace_plot(std::vector<trace_axis> axes, const predict_options& options)
      : axes_(std::move(axes)), horizon_(options.horizon), interval_(options.interval) {}

  void add(const trace_row& row, const answer& given) {
    constexpr double frames = 300;
    constexpr std::size_t most_rows = 30'000;  // Frames may repeat, or not be whole.
    if (rows_.empty() || (row.frame < rows_[0].seen.frame + frames && rows_.size() < most_rows)) {
      rows_.push_back({row, given});
    }
  }

  [[nodiscard]] bool empty() const { return rows_.empty(); }

  [[nodiscard]] plot figure() const {
    plot whole{.title =
                   fmt::format("Positions, and their prediction {} frame(s) before", horizon_)};
    const double longest = longest_step();
    for (const trace_axis& axis : axes_) whole.panels.push_back(panel_of(axis, longest));
    return whole;
  }

 private:
  struct drawn_row {
    trace_row seen;
    answer given;
  };

  /// Rows further apart than four usual steps are not joined.
  [[nodiscard]] double longest_step() const {
    std::vector<double> steps;
    for (std::size_t i = 1; i < rows_.size(); ++i) {
      const double step = rows_[i].seen.frame - rows_[i - 1].seen.frame;
      if (step > 0) steps.push_back(step);
    }
    std::ranges::sort(steps);
    return steps.empty() ? 0 : 4 * steps[(steps.size() - 1) / 2];
  }

  [[nodiscard]] panel panel_of(const trace_axis& axis, double longest) const {
    series positions{axis.name, {}, mark::line, blue};
    series predicted{axis.name + " predicted", {}, mark::points, red};
    series band{fmt::format("{:g}% interval", 100 * interval_.value_or(0)), {}, mark::filled, red};
    // A piece of the band runs out along its lower edge, and back along the upper.
    std::vector<std::array<double, 2>> upper;
    const auto close_band = [&] {
      if (upper.empty()) return;
      band.points.insert(band.points.end(), upper.rbegin(), upper.rend());
      band.points.push_back({no_point, no_point});
      upper.clear();
    };
    for (std::size_t i = 0; i < rows_.size(); ++i) {
      const auto& [seen, given] = rows_[i];
      const bool gap = i > 0 && std::abs(seen.frame - rows_[i - 1].seen.frame) > longest;
      const bool calibrated = given.region && given.region->calibrated();
      if (gap) positions.points.push_back({no_point, no_point});
      if (gap || !calibrated) close_band();
      positions.points.push_back({seen.frame, seen.position.*axis.member});
      if (!given.expected) continue;
      const double then = seen.frame + horizon_;
      const double expected = given.expected->position.*axis.member;
      predicted.points.push_back({then, expected});
      if (!given.region || !calibrated) continue;
      band.points.push_back({then, expected - given.region->margin().*axis.member});
      upper.push_back({then, expected + given.region->margin().*axis.member});
    }
    close_band();
    panel drawn{.x_label = "frame", .y_label = axis.name, .lines = {positions, predicted}};
    if (!band.points.empty()) drawn.lines.push_back(band);
    return drawn;
  }

  std::vector<trace_axis> axes_;
  int horizon_;
  std::optional<double> interval_;
  std::vector<drawn_row> rows_;
};

std::vector<column> columns_of(const predict_options& options, const trace_reader& in) {
  if (options.summary) {
    return {{"predictor"}, {"horizon"}, {"tolerance"}, {"scored"}, {"hits"}, {"hit_rate"}};
  }
  std::vector<column> columns{{"frame", "", ".10g"}};
  if (in.timed()) columns.push_back({"time", "", ".15g"});
  for (const trace_axis& axis : in.axes()) {
    columns.push_back({axis.name, fmt::format("at frame + {}", options.horizon), ".4f"});
  }
  columns.push_back({"law"});
  if (!options.interval) return columns;
  const std::string share = fmt::format("{:g}%", 100 * *options.interval);
  columns.push_back({"radius", share, ".4f"});
  for (const trace_axis& axis : in.axes()) columns.push_back({axis.name + "_margin", share, ".4f"});
  columns.push_back({"calibrated"});
  return columns;
}

std::vector<cell> cells_of(const predict_options& options, const trace_reader& in,
                           const trace_row& row, const answer& given) {
  const bool whole = row.frame == std::floor(row.frame);
  std::vector<cell> cells{whole ? cell(static_cast<std::int64_t>(row.frame)) : cell(row.frame)};
  if (in.timed()) cells.emplace_back(row.time);
  for (const trace_axis& axis : in.axes()) {
    cells.push_back(given.expected ? cell(given.expected->position.*axis.member) : cell());
  }
  cells.push_back(given.expected ? cell(name(given.expected->law)) : cell());
  if (!options.interval) return cells;
  const bool bounded = given.region && std::isfinite(given.region->radius());
  cells.push_back(bounded ? cell(given.region->radius()) : cell());
  for (const trace_axis& axis : in.axes()) {
    cells.push_back(bounded ? cell(given.region->margin().*axis.member) : cell());
  }
  cells.emplace_back(bounded && given.region->calibrated());
  return cells;
}

answer ask(const tracker& body, const predict_options& options) {
  if (!options.interval) return {body.predict(options.horizon)};
  const auto region = body.forecast(options.horizon, *options.interval);
  if (!region) return {};
  return {prediction{region->position(), region->law()}, region};
}

/// What the tracker has found out by the end.
void report_findings(const tracker& body, const std::vector<trace_axis>& axes, table& out) {
  for (const trace_axis& axis : axes) {
    if (const double noise = body.noise(axis.index); noise > 0) {
      out.note(fmt::format("{}: filtered, for a noise of {:.3g}", axis.name, noise));
    }
    for (const auto& wall : {body.surface_below(axis.index), body.surface_above(axis.index)}) {
      if (!wall || wall->restitution() < 0.05) continue;
      out.note(fmt::format("{}: bounces at {:.4g}, with a restitution of {:.2f}", axis.name,
                           wall->level(), wall->restitution()));
    }
  }
}

void report_scores(const predict_options& options, double tolerance,
                   const std::array<prediction_score, 2>& scores, table& out) {
  for (std::size_t i = 0; i < scores.size(); ++i) {
    const std::string_view who = i == 0 ? "tracker" : "two-sample";
    const prediction_score& score = scores[i];
    if (options.summary) {
      out.row({who, options.horizon, tolerance, score.scored(), score.hits(), score.rate()});
    } else if (score.rate()) {
      out.note(fmt::format("{}: {:.1f}% of {} moving frames within {:g}, {} ahead", who,
                           100 * *score.rate(), score.scored(), tolerance, options.horizon));
    }
  }
}

tracker tracker_for(const predict_options& options, const trace_reader& in) {
  tracker body({.resolution = options.resolution, .noise = options.noise});
  if (options.retention) body.assume({.retention = *options.retention});
  if (options.acceleration) {
    body.assume({.acceleration = *options.acceleration}, in.axes().back().index);
  }
  if (options.retention && options.acceleration && in.axes().size() == 1) {
    body.assume({.retention = *options.retention, .acceleration = *options.acceleration});
  }
  return body;
}

void run_predict(const predict_options& options, host& io) {
  const bool shows_tracker = options.predictor == "tracker";
  if (options.interval && !shows_tracker) {
    throw std::invalid_argument("--interval: the two-sample predictor has none");
  }
  trace_reader in(io, options.path, options.layout);
  tracker body = tracker_for(options, in);
  if (!shows_tracker && (options.retention || options.acceleration)) {
    io.warning("--retention and --acceleration are for the tracker, and leave these rows alone");
  }
  two_sample_predictor baseline;
  const double tolerance = options.tolerance.value_or((std::max)(1e-3, 2.5 * options.resolution));
  std::array<prediction_score, 2> scores{
      {{options.horizon, tolerance}, {options.horizon, tolerance}}};
  trace_plot drawing(in.axes(), options);
  table out(io, columns_of(options, in));
  std::int64_t between_frames = 0;
  double previous = 0;

  while (const std::optional<trace_row> row = in.next()) {
    detail::throw_if_stopped();
    const std::int64_t frame = std::llround(row->frame);
    body.observe_at(row->frame, row->position);
    baseline.observe(frame, row->position);
    const std::array answers{ask(body, options), answer{baseline.predict(options.horizon)}};
    // Only rows that are whole frames apart hold the truths of each other's predictions.
    if (std::abs(std::remainder(row->frame - std::exchange(previous, row->frame), 1)) < 1e-3) {
      scores[0].add(frame, row->position, answers[0].expected);
      scores[1].add(frame, row->position, answers[1].expected);
    } else {
      ++between_frames;
    }
    const answer& shown = answers[shows_tracker ? 0 : 1];
    if (options.plot && frame >= options.plot_from.value_or(frame)) drawing.add(*row, shown);
    if (!options.summary) out.row(cells_of(options, in, *row, shown));
    // A game may be waiting for this answer before it sends the next frame.
    if (options.path == "-") io.flush();
  }

  report_scores(options, tolerance, scores, out);
  if (between_frames > 0) {
    out.note(fmt::format(
        "{} rows lie between frames, and are not scored; if each row is a frame, give a frame "
        "column{}",
        between_frames, shows_tracker ? "" : ". The two-sample predictor rounds their frames"));
  } else if (options.summary && scores[0].scored() == 0) {
    out.note("Nothing was scored: that takes ten frames in a row, in which the body moves");
  }
  report_findings(body, in.axes(), out);
  for (const std::string& remark : in.remarks()) out.note(remark);
  if (options.resolution == 0 && !options.noise && in.decimals() < 6 &&
      scores[0].rate().value_or(1) < 0.5) {
    out.note(fmt::format("If the positions were rounded, try --resolution {:g}",
                         std::pow(10, -in.decimals())));
  }
  if (options.plot && drawing.empty()) {
    throw std::invalid_argument("--plot-from: the trace ends before that frame");
  }
  if (options.plot) io.draw(drawing.figure());
}

}  // namespace

void add_predict(command app) {
  command sub = app.subcommand("predict", "Predict each row of a trace from the rows up to it",
                               "tickarc predict trace.csv --horizon 5");
  const auto options = std::make_shared<predict_options>();
  sub.add("FILE", options->path, "A table with the columns frame or time, x and perhaps y and z")
      .required();
  sub.add("--horizon", options->horizon, "How many frames ahead").between(1, 100'000);
  sub.add("--resolution", options->resolution, "The step to which the positions were rounded")
      .between(0, 1e9);
  sub.add("--noise", options->noise,
          "The standard deviation of the positions' error (default: estimated)")
      .between(0, 1e15);
  sub.add("--interval", options->interval,
          "Also give a region that holds the body with this probability, such as 0.9")
      .between(0.01, 0.999);
  sub.add("--columns", options->layout.columns,
          "The columns of a file with no header (default: frame or time, x, y, z)")
      .value_name("NAME,NAME...");
  sub.add("--frame-time", options->layout.frame_time,
          "The length of a frame in the time column's unit (default: the usual interval)")
      .between(1e-12, 1e15);
  sub.add("--tolerance", options->tolerance,
          "What counts as a hit (default: 0.001, or 2.5 resolutions if more)")
      .between(0, 1e15);
  sub.choice("--predictor", options->predictor, {"tracker", "two-sample"}, "Whose rows to print");
  sub.add("--retention", options->retention, "Tell the tracker a friction that x may have")
      .between(0, 1);
  sub.add("--acceleration", options->acceleration, "Tell it a gravity that the last axis may have")
      .between(-1e9, 1e9);
  sub.flag("--summary", options->summary, "Print only the hit rates");
  const option drawn = sub.plot_option(options->plot);
  sub.add("--plot-from", options->plot_from, "The first of the 300 frames to plot").needs(drawn);
  sub.action([options](host& io) { run_predict(*options, io); });
}

}  // namespace tickarc::frontend
