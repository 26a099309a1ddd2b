#pragma once

#include <ctime>
#include <iostream>
#include <string>
#include <vector>

namespace credence {

inline constexpr unsigned kMatches = 5;

inline double thread_microseconds() {
  timespec now{};
  clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
  return static_cast<double>(now.tv_sec) * 1e6 + static_cast<double>(now.tv_nsec) / 1e3;
}

/// Runs the queries of standard input twice, since the first pass pages the index in. Prints the second pass's
/// microseconds and first match for each.
template <class Search>
void time_queries(Search&& search) {
  std::vector<std::string> queries;
  for (std::string line; std::getline(std::cin, line);) queries.push_back(line);
  for (const std::string& query : queries) search(query);
  for (const std::string& query : queries) {
    const double started = thread_microseconds();
    const auto first = search(query);
    const double taken = thread_microseconds() - started;
    std::cout << taken << ' ' << first << '\n';
  }
}

}  // namespace credence
