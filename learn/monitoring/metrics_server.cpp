#include "learn/monitoring/metrics_server.hpp"

#include <fmt/core.h>
#include <prometheus/metric_family.h>
#include <prometheus/text_serializer.h>

#include <charconv>
#include <mutex>
#include <optional>
#include <utility>

#include "core/base/error.hpp"
#include "core/base/quoting.hpp"
#include "learn/monitoring/display.hpp"
#include "learn/monitoring/page_server.hpp"

namespace credence {
namespace {

using prometheus::MetricType;
using MetricLabels = std::vector<prometheus::ClientMetric::Label>;

class Families {
 public:
  /// A missing value is left out.
  void add(const std::string& name, const char* help, const MetricLabels& labels, const Number& value) {
    if (!value) return;
    prometheus::MetricFamily& family = families_[name];
    family.name = "credence_" + name;
    family.help = help;
    family.type = name.ends_with("_total") ? MetricType::Counter : MetricType::Gauge;
    family.metric.push_back({.label = labels, .counter = {*value}, .gauge = {*value}});
  }

  void add_tally(const std::string& prefix, const MetricLabels& labels, const Tally& tally) {
    for (const Decision decision : kDecisions) {
      MetricLabels with_decision = labels;
      with_decision.push_back({"decision", std::string(name_of(decision))});
      add(prefix + "_decisions_total", "Decisions made", with_decision, tally.count(decision));
    }
    add(prefix + "_earned_total", "Values that were good enough to accept, audited ones included", labels,
        tally.earned);
    add(prefix + "_expected_errors_total",
        "Errors that the model expects among the values that were good enough to accept", labels,
        tally.expected_errors);
    add(prefix + "_checked_total", "Values that were good enough to accept, and were audited or transcribed", labels,
        tally.checked);
    add(prefix + "_answered_total", "Audited or transcribed values that have a verdict", labels, tally.answered);
    add(prefix + "_expected_error", "Error rate that the model expects", labels, tally.expected_error());
    add(prefix + "_real_error", "Error rate among the values that have a verdict", labels, tally.real_error());
    add(prefix + "_worst_error", "Error rate if every unanswered audit was wrong", labels, tally.worst_error());
  }

  std::vector<prometheus::MetricFamily> list() const {
    std::vector<prometheus::MetricFamily> all;
    all.reserve(families_.size());
    for (const auto& [name, family] : families_) all.push_back(family);
    return all;
  }

 private:
  std::map<std::string, prometheus::MetricFamily> families_;
};

class LatestStatus {
 public:
  void set(const Status& status) {
    const std::lock_guard lock(mutex_);
    status_ = status;
  }

  std::string page() const {
    const std::lock_guard lock(mutex_);
    Families families;
    families.add("labels_total", "Label lines read", {}, status_.labels);
    families.add("unreadable_total", "Records that could not be read", {}, status_.unreadable);
    families.add("recognizer_failures_total", "Failures that the recognizer reported", {}, status_.failures);
    families.add("other_model_total", "Results of a model that watch has not seen", {}, status_.other_models);
    families.add_tally("result", {}, status_.results);
    for (const auto& [name, tally] : status_.slots) families.add_tally("slot", {{"slot", printable(name)}}, tally);
    for (const Alarm& alarm : status_.alarms) {
      for (const AlarmKind kind : {AlarmKind::drift, AlarmKind::constant, AlarmKind::missing, AlarmKind::recurring}) {
        const MetricLabels labels{{"source", std::string(name_of(alarm.source))},
                                  {alarm.source > ScoreSource::slot ? "feature" : "slot", printable(alarm.slot)},
                                  {"kind", std::string(name_of(kind))}};
        families.add("alarm", "1 while raw scores differ from the training log's", labels, alarm.kind == kind);
      }
    }
    return prometheus::TextSerializer().Serialize(families.list());
  }

 private:
  mutable std::mutex mutex_;
  Status status_;
};

}  // namespace

struct MetricsServer::State {
  std::string host;
  LatestStatus latest;
  std::optional<PageServer> server;
};

MetricsServer::MetricsServer(const std::string& address) : state_(std::make_unique<State>()) {
  const std::size_t colon = address.rfind(':');
  state_->host = colon == std::string::npos || colon == 0 ? "127.0.0.1" : address.substr(0, colon);
  const std::string_view digits = std::string_view(address).substr(colon + 1);
  std::uint16_t port = 0;
  const auto [end, error] = std::from_chars(digits.begin(), digits.end(), port);
  if (error != std::errc() || end != digits.end() || state_->host.find_first_of(",/") != std::string::npos) {
    throw Error(ErrorKind::usage, fmt::format("--metrics {}: expected PORT or HOST:PORT, such as 9464", address));
  }
  state_->server.emplace(state_->host, port, [state = state_.get()] { return state->latest.page(); });
}

MetricsServer::~MetricsServer() = default;

void MetricsServer::publish(const Status& status) { state_->latest.set(status); }

std::string MetricsServer::url() const {
  return fmt::format("http://{}:{}/metrics", state_->host, state_->server->port());
}

}  // namespace credence
