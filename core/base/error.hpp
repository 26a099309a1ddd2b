#pragma once

#include <stdexcept>

namespace credence {

/// A fault that the user can mend. The message names the place and the cause.
class Error : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

}  // namespace credence
