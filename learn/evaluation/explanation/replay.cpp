#include "learn/evaluation/explanation/replay.hpp"

#include <fmt/core.h>

#include <optional>
#include <utility>

#include "core/base/error.hpp"
#include "core/base/quoting.hpp"
#include "core/call/call_memory.hpp"
#include "core/decision/guard.hpp"
#include "core/formats/log_file.hpp"

namespace credence {
namespace {

/// Before a result is judged, only the guard can have found it unfamiliar.
std::vector<std::string> alarms_for(const Result& result, const Engine& engine) {
  std::vector<std::string> alarms;
  const auto add = [&](const Judgement& item, std::string_view slot) {
    alarms.push_back(item.doubt == Reason::unfamiliar ? engine.guard()->cause_of_distrust(slot) : "");
  };
  for (const Slot& slot : result.slots) add(slot, slot.name);
  add(result, "");
  return alarms;
}

class Replay {
 public:
  Replay(const ExplanationRequest& request, const Engine& engine) : request_(request), engine_(engine) {}

  void take(Result& record, const std::string& log) {
    const Judgement logged = static_cast<const Judgement&>(record);
    engine_.prepare(record);
    memory_.follow(engine_, record);
    // Secrets are kept for the recent sessions only, so none may push out those of the one that was found.
    if (record.sensitive && (!found_ || session_key(record) == session_key(found_->result)))
      secrets_.add(record, engine_.masking());
    if (record.is_label() || record.is_partial() || !record.id) return;
    if (first_id_.empty()) first_id_ = record.id.text;
    if (record.id.text != request_.id || (!request_.session.empty() && record.session.text != request_.session)) return;
    if (found_ && session_key(record) != session_key(found_->result)) {
      throw Error(
          ErrorKind::usage,
          fmt::format("several sessions have a result with the id {}, such as those on line {} of {} and line {} "
                      "of {}; choose one with --session",
                      quoted_name(request_.id), found_->result.line, found_->log, record.line, log));
    }
    found_ = ReplayedResult{
        .log = log, .logged = logged, .logged_model = std::string(record.model), .alarms = alarms_for(record, engine_)};
    const Slot* deciding = engine_.judge(record);
    found_->deciding = deciding != nullptr ? deciding - record.slots.data() : record.slots.size();
    std::swap(found_->result, record);
  }

  ReplayedResult finish() {
    if (!found_) {
      throw Error(fmt::format("no final result has the id {}{}; {}", quoted_name(request_.id),
                              request_.session.empty() ? "" : " in the session " + quoted_name(request_.session),
                              first_id_.empty() ? "the log has no ids, and `credence apply` would give it some"
                                                : "the log's first id is " + quoted_name(first_id_)));
    }
    found_->secrets = std::move(secrets_);
    return std::move(*found_);
  }

 private:
  const ExplanationRequest& request_;
  const Engine& engine_;
  CallMemory memory_{CallMemory::Ids::keep};
  SecretWords secrets_;
  std::string first_id_;
  std::optional<ReplayedResult> found_;
};

}  // namespace

ReplayedResult replay_result(const ExplanationRequest& request, const Engine& engine) {
  Replay replay(request, engine);
  std::size_t records = 0;
  for (const std::string& log : request.logs) {
    read_log(log, request.read, [&](Result& record) {
      tell_progress(request.progress, "reading the logs", records++);
      replay.take(record, log);
    });
  }
  return replay.finish();
}

}  // namespace credence
