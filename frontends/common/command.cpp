#include "common/command.hpp"

#include <algorithm>
#include <cctype>
#include <stdexcept>
#include <utility>

namespace tickarc::frontend {
namespace {

const option_info& option_named(const subcommand_info& sub, const std::string& name) {
  const auto found = std::ranges::find(sub.options, name, &option_info::name);
  if (found == sub.options.end()) throw usage_error(sub.name + " has no option " + in_quotes(name));
  return *found;
}

void check_company(const subcommand_info& sub, const option_info& one, const request& asked) {
  const auto given = asked.options.find(one.name);
  if (given == asked.options.end()) {
    if (one.required) throw usage_error(one.spelling() + " is required");
    return;
  }
  for (const std::string& name : one.needs) {
    if (asked.options.contains(name)) continue;
    throw usage_error(one.spelling() + " requires " + option_named(sub, name).spelling());
  }
  for (const std::string& name : one.excludes) {
    if (!asked.options.contains(name)) continue;
    throw usage_error(one.spelling() + " excludes " + option_named(sub, name).spelling());
  }
}

void store(const option_info& one, const std::function<void(const std::string&)>& set,
           const std::vector<std::string>& values) try {
  if (one.kind == option_kind::flag || one.kind == option_kind::plot) {
    if (!values.empty()) throw std::invalid_argument("it is a flag, and takes no value");
    set("");
  } else if (values.size() != 1 && (one.kind != option_kind::list || values.empty())) {
    throw std::invalid_argument(values.empty() ? "it needs a value" : "it takes only one value");
  }
  for (const std::string& value : values) {
    if (const auto& range = one.range) {
      detail::require_between("the value", parse_number(value), (*range)[0], (*range)[1]);
    }
    set(value);
  }
} catch (const std::invalid_argument& error) {
  throw usage_error(one.spelling() + ": " + error.what());
}

}  // namespace

std::string option_info::spelling() const {
  if (!positional) return "--" + name;
  std::string capitals = name;
  for (char& c : capitals) c = static_cast<char>(std::toupper(static_cast<unsigned char>(c)));
  return capitals;
}

void definition::run(const request& asked, host& io) const {
  for (const auto& [name, values] : asked.options) {
    const option_info& one = option_named(info, name);
    const bool usual = values.size() == 1 && values[0] == one.default_value;
    if (given != nullptr && !usual) given->add(one.spelling());
  }
  for (std::size_t i = 0; i < setters.size(); ++i) {
    const auto found = asked.options.find(info.options[i].name);
    if (found != asked.options.end()) store(info.options[i], setters[i], found->second);
  }
  for (const option_info& each : info.options) check_company(info, each, asked);
  action(io);
}

option& option::required() {
  info().required = true;
  info().default_value.clear();
  return *this;
}

option& option::excludes(option other) {
  info().excludes.push_back(other.info().name);
  other.info().excludes.push_back(info().name);
  return *this;
}

option& option::needs(option other) {
  info().needs.push_back(other.info().name);
  return *this;
}

option& option::between(double low, double high) {
  info().range = {low, high};
  return *this;
}

option& option::value_name(const std::string& name) {
  info().value_name = name;
  return *this;
}

option& option::kind(option_kind what) {
  info().kind = what;
  return *this;
}

command command::subcommand(const std::string& name, const std::string& summary,
                            const std::string& example) {
  if (own_ != nullptr) own_->info.is_group = true;
  command added(*all_);
  added.own_ = &all_->emplace_back();
  added.own_->info = {own_ != nullptr ? own_->info.name + " " + name : name, summary, example};
  return added;
}

void command::action(std::function<void(host&)> run) { own_->action = std::move(run); }

option command::add_parsed(const std::string& name, std::function<void(const std::string&)> parse,
                           const std::string& help, const std::string& shown_default) {
  const bool positional = !name.starts_with("--");
  own_->info.options.push_back({.name = positional ? lower_case(name) : name.substr(2),
                                .positional = positional,
                                .help = help,
                                .default_value = shown_default});
  own_->setters.push_back(std::move(parse));
  return {*own_, own_->setters.size() - 1};
}

option command::add(const std::string& name, std::vector<std::string>& list,
                    const std::string& help) {
  const auto append = [&list](const std::string& text) { list.push_back(text); };
  return add_parsed(name, append, help).kind(option_kind::list);
}

option command::flag(const std::string& name, bool& variable, const std::string& help) {
  const auto raise = [&variable](const std::string&) { variable = true; };
  return add_parsed(name, raise, help).kind(option_kind::flag);
}

option command::choice(const std::string& name, std::string& variable,
                       const std::vector<std::string>& words, const std::string& help) {
  const auto choose = [&variable, words](const std::string& text) {
    variable = parse_choice(text, words);
  };
  option added = add_parsed(name, choose, help, variable).kind(option_kind::choice);
  added.info().choices = words;
  return added;
}

option command::plot_option(bool& wanted) {
  return flag("--plot", wanted, "Also draw the result").kind(option_kind::plot);
}

}  // namespace tickarc::frontend
