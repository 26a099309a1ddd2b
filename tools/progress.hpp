#pragma once

#include <cstddef>
#include <string_view>

// A long run shows what it is doing in one line of standard error, if that is a terminal.

namespace credence {

/// Removes the line. Whatever prints calls this first.
void clear_progress();

/// For `LogSources::progress`. A short log shows nothing.
void show_reading(std::string_view step, std::size_t records, std::size_t total);

/// For `TrainingRequest::progress`.
void show_learning(std::string_view step);

}  // namespace credence
