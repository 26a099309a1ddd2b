#pragma once

#include <functional>
#include <string>

#include "core/formats/reader.hpp"

namespace credence {

/// Calls `visit` with each record of a plain or gzipped file, or of standard input for "-". `visit` may move from
/// the result. Throws Error if the file cannot be read.
void read_log(const std::string& path, const ReadOptions& options, const std::function<void(Result&)>& visit);

}  // namespace credence
