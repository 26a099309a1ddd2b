#include "core/base/setting.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <map>
#include <utility>

#include "core/base/text.hpp"

namespace credence {
namespace {

constexpr std::size_t kMaxQuotedBytes = 80;

std::string quoted(std::string_view text) {
  return text.size() > kMaxQuotedBytes ? "a long text" : fmt::format("`{}`", text);
}

std::size_t position_of(std::string_view name, std::span<const std::string_view> valid) {
  const std::string wanted = folded(name);
  return std::ranges::find(valid, wanted, folded) - valid.begin();
}

std::string suggestion(std::string_view name, std::span<const std::string_view> valid) {
  if (folded(name) == "maxerror") return "it belongs under `accept`, as in `accept: {max-error: 2%}`";
  const std::string_view nearest = nearest_name(name, valid);
  if (!nearest.empty()) return fmt::format("did you mean `{}`?", nearest);
  return fmt::format("choose from: {}", fmt::join(valid, ", "));
}

}  // namespace

std::optional<double> parse_number(std::string_view text) {
  std::string plain(trimmed(text));
  if (plain.starts_with("0,")) plain[1] = '.';
  double number = 0;
  const auto [end, error] = std::from_chars(plain.data(), plain.data() + plain.size(), number);
  if (error != std::errc() || end != plain.data() + plain.size() || !std::isfinite(number)) return std::nullopt;
  return number;
}

Setting::Setting(const YamlNode& node, const std::string& path, std::string label)
    : node_(&node), path_(&path), label_(std::move(label)) {}

void Setting::fail(std::string_view cause) const { fail_at_line(*path_, node_->line, cause); }

void Setting::fail_expecting(std::string_view wanted) const {
  const std::string found = is_map()              ? "a map"
                            : is_list()           ? "a list"
                            : node_->text.empty() ? "empty"
                                                  : quoted(node_->text);
  fail(fmt::format("{} is {}, but {} was expected", label_, found, wanted));
}

std::vector<Setting> Setting::members() const {
  if (!is_map() && !is_empty()) fail_expecting("a map of `key: value`");
  std::vector<Setting> members;
  std::map<std::string_view, int> lines;
  for (const YamlNode& child : node_->children) {
    members.push_back({child, *path_, quoted(child.key)});
    if (const auto [first, is_new] = lines.emplace(child.key, child.line); !is_new) {
      members.back().fail(fmt::format("{} is given twice; it is also on line {}", quoted(child.key), first->second));
    }
  }
  return members;
}

void Setting::expect_keys(std::span<const std::string_view> valid) const {
  std::vector<int> lines(valid.size());
  for (const Setting& member : members()) {
    const std::size_t position = position_of(member.key(), valid);
    if (position == valid.size()) {
      member.fail(fmt::format("unknown key {} in {}; {}", member.label_, label_, suggestion(member.key(), valid)));
    }
    if (const int first = std::exchange(lines[position], member.node_->line)) {
      member.fail(fmt::format("{} is given twice; it is also on line {}", member.label_, first));
    }
  }
}

std::optional<Setting> Setting::find(std::string_view key) const {
  const std::string wanted = folded(key);
  for (const YamlNode& child : node_->children) {
    if (folded(child.key) == wanted) return Setting(child, *path_, quoted(key));
  }
  return std::nullopt;
}

std::vector<Setting> Setting::items() const {
  if (is_map()) fail_expecting("a list");
  if (node_->kind == YamlNode::Kind::scalar) return {*this};
  std::vector<Setting> items;
  for (const YamlNode& child : node_->children) items.push_back({child, *path_, "an item of " + label_});
  return items;
}

const std::string& Setting::text() const {
  if (node_->text.empty()) fail_expecting("text");
  return node_->text;
}

std::vector<std::string> Setting::texts() const {
  std::vector<std::string> texts;
  for (const Setting& item : items()) texts.push_back(item.text());
  return texts;
}

std::string Setting::file() const {
  return text().starts_with('/') ? text() : path_->substr(0, path_->rfind('/') + 1) + text();
}

bool Setting::flag() const {
  static constexpr std::array<std::string_view, 6> kNames{"true", "false", "yes", "no", "on", "off"};
  const std::size_t position = position_of(node_->text, kNames);
  if (position == kNames.size()) fail_expecting("`true` or `false`");
  return position % 2 == 0;
}

double Setting::number() const {
  const std::optional<double> number = parse_number(node_->text);
  if (!number) fail_expecting("a number");
  return *number;
}

int Setting::integer(int lowest, int highest) const {
  const std::optional<double> number = parse_number(node_->text);
  if (!number || *number != std::floor(*number) || *number < lowest || *number > highest) {
    fail_expecting(fmt::format("a whole number from {} to {}", lowest, highest));
  }
  return static_cast<int>(*number);
}

double Setting::probability() const {
  const std::string_view text = node_->text;
  const bool is_percentage = text.ends_with('%');
  const double number = parse_number(text.substr(0, text.size() - is_percentage)).value_or(-1);
  const double probability = is_percentage ? number / 100 : number;
  if (probability < 0 || probability > 1) fail_expecting("a number from 0 to 1, or a percentage such as `2%`,");
  return probability;
}

std::size_t Setting::choice(std::span<const std::string_view> valid) const {
  const std::size_t position = position_of(text(), valid);
  if (position == valid.size())
    fail(fmt::format("{} cannot be {}; {}", label_, quoted(text()), suggestion(text(), valid)));
  return position;
}

}  // namespace credence
