#pragma once

#include "core/calibration/calibrator.hpp"
#include "core/labels/labelled_log.hpp"
#include "tools/command.hpp"

namespace credence {

/// `--from`.
void add_read_arguments(Arguments& arguments, ReadOptions& options);

/// `LOG...`, `--from` and `--references`.
void add_labelled_log_arguments(Arguments& arguments, LogSources& sources);

/// `--model` and `--config`.
void add_calibrator_arguments(Arguments& arguments, CalibratorFiles& files);

/// Returns `files`, or throws Error if neither was given.
const CalibratorFiles& required(const CalibratorFiles& files);

}  // namespace credence
