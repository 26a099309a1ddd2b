#pragma once

#include <functional>
#include <vector>

#include "learn/labels/joining.hpp"
#include "learn/labels/named_results.hpp"

namespace credence {

/// Reads the logs of `sources` into `log.examples`, prepared as the engine does in a call and with their own references
/// applied, and returns the label lines. Throws Error.
///
/// Labels may come long after their results. So when too many results have had none, it calls `named_results`, reads
/// ahead to learn which results the labels are about, and from there on holds only those and a sample.
std::vector<LabelLine> collect_logs(const LogSources& sources, const Engine& engine,
                                    const std::function<NamedResults()>& named_results, LabelledLog& log);

}  // namespace credence
