#include "learn/training/folds.hpp"
#include "core/base/hash.hpp"

#include <algorithm>
#include <array>
#include <numeric>
#include <unordered_map>
#include <unordered_set>

namespace credence {
namespace {

bool has_label(const Example& example) {
  return is_known(example.whole.verdict) || std::any_of(example.words.begin(), example.words.end(), is_known) ||
         std::any_of(example.slots.begin(), example.slots.end(), [](Label label) { return is_known(label.verdict); });
}

using Sessions = std::unordered_map<std::string_view, SessionFacts>;

/// 0 if it names none.
std::uint64_t caller_hash(const Result& result) {
  return result.caller.text.empty() ? 0 : hash_bytes(result.caller.text);
}

Sessions sessions_of(std::span<const Example> examples) {
  Sessions sessions;
  for (const Example& example : examples) {
    if (example.result.session.text.empty()) continue;
    SessionFacts& session = sessions[example.result.session.text];
    if (example.session.results > 0) {
      session = example.session;
      continue;
    }
    ++session.results;
    // A dialog may learn who is calling only after the first turns.
    if (session.caller == 0) session.caller = caller_hash(example.result);
  }
  return sessions;
}

/// A reader names the session and the ids after the file. One that holds a single turn, or more than a call can, says
/// nothing of who called.
bool is_only_a_file(const Result& result, std::size_t results) {
  constexpr std::size_t kMostTurnsInCall = 200;
  const std::string_view id = result.id.text;
  const std::string_view session = result.session.text;
  if (id == session) return results == 1;
  return results > kMostTurnsInCall && id.starts_with(session) && id[session.size()] == '/';
}

/// The largest callers first, each to the emptiest fold.
std::vector<std::uint8_t> balance(const std::vector<std::size_t>& sizes) {
  std::vector<std::uint32_t> order(sizes.size());
  std::iota(order.begin(), order.end(), 0);
  std::stable_sort(order.begin(), order.end(), [&](auto a, auto b) { return sizes[a] > sizes[b]; });
  std::array<std::size_t, kFolds> filled{};
  std::vector<std::uint8_t> folds(sizes.size());
  for (const std::uint32_t caller : order) {
    folds[caller] = std::min_element(filled.begin(), filled.end()) - filled.begin();
    filled[folds[caller]] += sizes[caller];
  }
  return folds;
}

}  // namespace

Folds::Folds(std::span<const Example> examples)
    : caller(examples.size()), is_named(examples.size()), fold(examples.size()), by_caller(examples.size()) {
  const Sessions known = sessions_of(examples);
  sessions = known.size();
  // Numbers by caller, and by session.
  std::array<std::unordered_map<std::uint64_t, std::uint32_t>, 2> numbers;
  std::vector<std::size_t> labelled_by_caller;
  for (std::size_t i = 0; i < examples.size(); ++i) {
    const Result& result = examples[i].result;
    const SessionFacts* session = result.session.text.empty() ? nullptr : &known.at(result.session.text);
    const std::uint64_t name = result.caller.text.empty() && session != nullptr ? session->caller : caller_hash(result);
    caller[i] = static_cast<std::uint32_t>(labelled_by_caller.size());
    if (name != 0) {
      caller[i] = numbers[0].try_emplace(name, caller[i]).first->second;
    } else if (session != nullptr) {
      caller[i] = numbers[1].try_emplace(hash_bytes(result.session.text), caller[i]).first->second;
    }
    is_named[i] = name != 0 || (session != nullptr && !is_only_a_file(result, session->results));
    if (caller[i] == labelled_by_caller.size()) labelled_by_caller.push_back(0);
    labelled_by_caller[caller[i]] += has_label(examples[i]) ? 1 : 0;
  }
  const std::size_t groups = numbers[0].size() + numbers[1].size();
  std::iota(by_caller.begin(), by_caller.end(), 0);

  const auto labelled_callers =
      std::count_if(labelled_by_caller.begin(), labelled_by_caller.end(), [](auto n) { return n > 0; });
  if (groups < kFolds) {
    caller = by_caller;
    is_named.assign(examples.size(), false);
  }
  std::unordered_set<std::uint32_t> named;
  for (std::size_t i = 0; i < examples.size(); ++i) {
    if (is_named[i]) named.insert(caller[i]);
    labelled_results += has_label(examples[i]);
    unnamed_results += has_label(examples[i]) && !is_named[i];
  }
  named_callers = named.size();
  if (groups >= kFolds && static_cast<std::size_t>(labelled_callers) >= kFolds) {
    const std::vector<std::uint8_t> caller_folds = balance(labelled_by_caller);
    for (std::size_t i = 0; i < examples.size(); ++i) fold[i] = caller_folds[caller[i]];
  } else {
    std::size_t before = 0;
    for (std::size_t i = 0; i < examples.size(); ++i) {
      fold[i] = std::min(before * kFolds / std::max<std::size_t>(labelled_results, 1), kFolds - 1);
      before += has_label(examples[i]) ? 1 : 0;
    }
  }
  std::stable_sort(by_caller.begin(), by_caller.end(), [&](auto a, auto b) { return caller[a] < caller[b]; });
}

}  // namespace credence
