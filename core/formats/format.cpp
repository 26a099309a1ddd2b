#include "core/formats/format.hpp"

#include <array>

namespace credence {

extern const InputFormat kAssemblyaiInput, kAwsInput, kAzureInput, kCtmInput, kDeepgramInput, kGoogleInput, kKaldiInput,
    kNlsmlInput, kNlsmlV1Input, kPocketsphinxInput, kSpeechmaticsInput, kVoskInput, kWhisperCppInput, kWhisperInput;
extern const OutputFormat kCtmOutput, kKaldiOutput, kNlsmlOutput, kNlsmlV1Output, kVoskOutput;

std::span<const InputFormat* const> input_formats() {
  // A format whose keys are a special case of another's comes before it.
  static constexpr std::array kFormats{&kWhisperCppInput,   &kWhisperInput, &kDeepgramInput,     &kAwsInput,
                                       &kSpeechmaticsInput, &kGoogleInput,  &kAzureInput,        &kAssemblyaiInput,
                                       &kVoskInput,         &kKaldiInput,   &kPocketsphinxInput, &kCtmInput,
                                       &kNlsmlInput,        &kNlsmlV1Input};
  return kFormats;
}

std::span<const OutputFormat* const> output_formats() {
  static constexpr std::array kFormats{&kNlsmlOutput, &kNlsmlV1Output, &kVoskOutput, &kKaldiOutput, &kCtmOutput};
  return kFormats;
}

}  // namespace credence
