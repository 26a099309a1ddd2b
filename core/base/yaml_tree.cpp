#include "core/base/yaml_tree.hpp"

#include <fmt/core.h>
#include <yaml-cpp/emitterstyle.h>
#include <yaml-cpp/eventhandler.h>
#include <yaml-cpp/exceptions.h>
#include <yaml-cpp/parser.h>

#include <algorithm>
#include <map>
#include <optional>
#include <set>
#include <sstream>
#include <utility>

#include "core/base/error.hpp"
#include "core/base/utf8.hpp"

namespace credence {
namespace {

constexpr std::size_t kMaxNesting = 16;
constexpr std::size_t kMaxAliasedBytes = std::size_t{16} << 20;

/// Replaces each `<<` member with those members of its maps that `map` lacks.
void merge_keys(YamlNode& map, const std::string& path) {
  const auto merges = std::stable_partition(map.children.begin(), map.children.end(),
                                            [](const YamlNode& member) { return member.key != "<<"; });
  if (merges == map.children.end()) return;
  std::vector<YamlNode> sources(std::make_move_iterator(merges), std::make_move_iterator(map.children.end()));
  map.children.erase(merges, map.children.end());
  std::set<std::string> keys;
  for (const YamlNode& member : map.children) keys.insert(member.key);
  for (YamlNode& source : sources) {
    if (source.kind != YamlNode::Kind::map) fail_at_line(path, source.line, "`<<` takes one map, such as `<<: *name`");
    for (YamlNode& member : source.children) {
      if (keys.insert(member.key).second) map.children.push_back(std::move(member));
    }
  }
}

/// Builds the tree from the parser's events, and so stops at a limit before memory is spent.
class TreeBuilder : public YAML::EventHandler {
 public:
  explicit TreeBuilder(const std::string& path) : path_(path) {}

  YamlNode take_root() { return std::move(root_); }

  void OnDocumentStart(const YAML::Mark& /*mark*/) override {}
  void OnDocumentEnd() override {}

  void OnNull(const YAML::Mark& mark, YAML::anchor_t anchor) override { add({.line = mark.line + 1}, anchor); }

  void OnScalar(const YAML::Mark& mark, const std::string& /*tag*/, YAML::anchor_t anchor,
                const std::string& text) override {
    if (!is_plain_text(text)) fail_at_line(path_, mark.line + 1, "this is not UTF-8 text; save the file as UTF-8");
    add({.kind = YamlNode::Kind::scalar, .line = mark.line + 1, .text = text}, anchor);
  }

  void OnAlias(const YAML::Mark& mark, YAML::anchor_t anchor) override {
    const auto anchored = anchors_.find(anchor);
    if (anchored == anchors_.end()) fail_at_line(path_, mark.line + 1, "an alias refers to a node that contains it");
    charge_copy(anchored->second, open_.size(), mark.line + 1);
    add(anchored->second, YAML::NullAnchor);
  }

  void OnSequenceStart(const YAML::Mark& mark, const std::string& /*tag*/, YAML::anchor_t anchor,
                       YAML::EmitterStyle::value /*style*/) override {
    open(YamlNode::Kind::list, mark.line + 1, anchor);
  }
  void OnSequenceEnd() override { close(); }

  void OnMapStart(const YAML::Mark& mark, const std::string& /*tag*/, YAML::anchor_t anchor,
                  YAML::EmitterStyle::value /*style*/) override {
    open(YamlNode::Kind::map, mark.line + 1, anchor);
  }
  void OnMapEnd() override { close(); }

 private:
  struct Open {
    YamlNode node;
    YAML::anchor_t anchor = YAML::NullAnchor;
    /// A map's key that awaits its value.
    std::optional<YamlNode> key;
  };

  void check_depth(std::size_t depth, int line) const {
    if (depth > kMaxNesting) fail_at_line(path_, line, fmt::format("nested deeper than the limit of {}", kMaxNesting));
  }

  void charge_copy(const YamlNode& node, std::size_t depth, int line) {
    check_depth(depth, line);
    aliased_bytes_ += sizeof(node) + node.key.size() + node.text.size();
    if (aliased_bytes_ > kMaxAliasedBytes) {
      fail_at_line(path_, line, fmt::format("aliases expand past the limit of {} MiB", kMaxAliasedBytes >> 20));
    }
    for (const YamlNode& child : node.children) charge_copy(child, depth + 1, line);
  }

  void open(YamlNode::Kind kind, int line, YAML::anchor_t anchor) {
    open_.push_back({.node = {.kind = kind, .line = line}, .anchor = anchor});
    check_depth(open_.size(), line);
  }

  void close() {
    Open closed = std::move(open_.back());
    open_.pop_back();
    if (closed.node.kind == YamlNode::Kind::map) merge_keys(closed.node, path_);
    add(std::move(closed.node), closed.anchor);
  }

  void add(YamlNode node, YAML::anchor_t anchor) {
    if (anchor != YAML::NullAnchor) anchors_[anchor] = node;
    if (open_.empty()) {
      if (node.kind == YamlNode::Kind::empty) return;
      if (root_.kind != YamlNode::Kind::empty) fail_at_line(path_, node.line, "a second YAML document begins here");
      root_ = std::move(node);
      return;
    }
    Open& parent = open_.back();
    if (parent.node.kind == YamlNode::Kind::list) {
      parent.node.children.push_back(std::move(node));
    } else if (parent.key) {
      node.key = std::move(parent.key->text);
      node.line = parent.key->line;
      parent.key.reset();
      parent.node.children.push_back(std::move(node));
    } else {
      if (node.text.empty()) fail_at_line(path_, node.line, "a key must be a name");
      parent.key = std::move(node);
    }
  }

  const std::string& path_;
  std::vector<Open> open_;
  std::map<YAML::anchor_t, YamlNode> anchors_;
  std::size_t aliased_bytes_ = 0;
  YamlNode root_;
};

}  // namespace

void fail_at_line(const std::string& path, int line, std::string_view cause) {
  throw Error(ErrorKind::configuration, fmt::format("{}:{}: {}", path, line, cause));
}

YamlNode parse_yaml(std::string_view yaml, const std::string& path) {
  std::string text(yaml);
  // yaml-cpp takes a lone CR for text, so a file with such line ends would be one long comment.
  if (text.find('\n') == std::string::npos) std::ranges::replace(text, '\r', '\n');
  std::istringstream stream(text);
  TreeBuilder builder(path);
  try {
    YAML::Parser parser(stream);
    // A stray comma makes yaml-cpp yield empty documents for ever, so they are counted.
    for (int documents = 1; parser.HandleNextDocument(builder); ++documents) {
      if (documents > 2)
        throw Error(ErrorKind::configuration, fmt::format("{}: not valid YAML: a stray `,` or `---`", path));
    }
  } catch (const YAML::Exception& error) {
    if (text.find('\0') != std::string::npos)
      throw Error(ErrorKind::configuration, path + ": this is not text, and a YAML configuration was expected");
    fail_at_line(
        path, std::max(error.mark.line, 0) + 1,
        fmt::format("not valid YAML: {} (look for a tab, a no-break space, or an open bracket or quote)", error.msg));
  }
  return builder.take_root();
}

}  // namespace credence
