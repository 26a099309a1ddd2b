#include "tools/progress.hpp"

#include <fmt/core.h>
#include <unistd.h>

#include <cstdio>
#include <string>
#include <utility>

#include "learn/evaluation/figures.hpp"

namespace credence {
namespace {

/// Empty text removes the line.
void show_progress(const std::string& text) {
  static bool is_shown = false;
  if (!std::exchange(is_shown, !text.empty()) && text.empty()) return;
  if (isatty(STDERR_FILENO) != 0) std::fprintf(stderr, "\r\033[K%s\r", text.c_str());
}

}  // namespace

void clear_progress() { show_progress(""); }

void show_reading(std::string_view step, std::size_t records, std::size_t total) {
  if (records == 0) return;
  show_progress(total == 0
                    ? fmt::format("credence: {}, {} records so far", step, grouped(records))
                    : fmt::format("credence: {}, {}% of {} records", step, 100 * records / total, grouped(total)));
}

void show_learning(std::string_view step) { show_progress(fmt::format("credence: learning {}", step)); }

}  // namespace credence
